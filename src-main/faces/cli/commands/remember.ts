import { PkError } from '../../../base/errors'
import type { Input } from '../../../operations/table'
import { listFlag, textFlag } from '../arguments'
import type { Command, Flag, Invocation } from '../command'
import { operationCommand } from '../operation-command'

/** Each list of the input, with its flag. A list's own name is a flag too, since that is how JSON spells it. */
const LISTS = [
  { input: 'paths', flag: 'path', value: 'glob', help: 'it concerns these files or folders' },
  { input: 'code', flag: 'code', value: 'text', help: 'it concerns a changed line that holds this text' },
  { input: 'commands', flag: 'command', value: 'text', help: 'it concerns a command that starts so' },
  { input: 'keywords', flag: 'keyword', value: 'word', help: 'a term of the prompts that need it' },
  { input: 'requests', flag: 'request', value: 'text', help: 'what someone who needs it would type' },
]

const listFlags = LISTS.flatMap(({ input, flag, value, help }): Flag[] => [
  { syntax: `--${flag} <${value}>`, help, repeatable: true },
  ...(input === flag ? [] : [{ syntax: `--${input} <${value}>`, help: `the same as --${flag}`, repeatable: true }]),
])

const REMEDIES = { curate: 'give this to "pk curate --input -"', anyway: 'add --anyway', conflict: '--conflicts-with' }

async function readObject(file: string): Promise<Record<string, unknown>> {
  const [{ readInputText }, { parseJson }] = await Promise.all([
    import('../input-file'),
    import('../../../base/text/json'),
  ])
  const name = file === '-' ? 'Standard input' : file
  const given = parseJson(await readInputText(file), name)
  if (!(given instanceof Object) || Array.isArray(given))
    throw new PkError('invalid-input', `${name} must hold a JSON object.`)
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null))
}

/** Flags add to the lists of `--input`, and replace its other values. */
async function wholeInput(invocation: Invocation, flagged: object): Promise<Input<'remember'>> {
  const file = textFlag(invocation, 'input')
  const whole: Record<string, unknown> = { ...(file !== undefined && (await readObject(file))), ...flagged }
  for (const { input, flag } of LISTS) {
    const added = [...new Set([flag, input])].flatMap((name) => listFlag(invocation, name))
    if (added.length > 0) whole[input] = [whole[input] ?? [], added].flat()
  }
  if (whole.text === undefined) throw new PkError('usage', 'Missing the rule. Usage: pk remember "<rule>"')
  // Dispatch checks it against the schema.
  return whole as Input<'remember'>
}

export const rememberCommands: Command[] = [
  operationCommand({
    name: 'remember',
    summary: 'Turn a lasting correction into one rule',
    example: 'pk remember "Use the logger, never console.log" --path src --code "console.log("',
    writes: true,
    operation: 'remember',
    optional: { name: 'rule', words: true },
    positional: ['text'],
    flags: [
      ...listFlags,
      { input: 'always' },
      { input: 'why' },
      { input: 'strong' },
      { input: 'conflictsWith', value: 'id', repeatable: true },
      { input: 'anyway' },
      { syntax: '--input <file>', help: 'triggers, checks and examples as JSON, or - for standard input' },
    ],
    async run(invocation, flagged) {
      const json = await invocation.call('remember', await wholeInput(invocation, flagged))
      return {
        json,
        text: async () => (await import('../../../subjects/remember/text')).describeRemembered(json, REMEDIES),
      }
    },
  }),
]
