import { PkError } from '../../../base/errors'
import { CLIENT_IDS, isClientId } from '../../../clients/clients'
import { textFlag } from '../arguments'
import type { Command } from '../command'
import { operationCommand } from '../operation-command'
import type * as Texts from '../../../subjects/curate/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/curate/text')

async function readEntries(file: string): Promise<unknown[]> {
  const [{ readInputText }, { parseJson }] = await Promise.all([
    import('../input-file'),
    import('../../../base/text/json'),
  ])
  const name = file === '-' ? 'Standard input' : file
  const given = parseJson(await readInputText(file), name)
  const entries: unknown =
    given instanceof Object && !Array.isArray(given) && 'entries' in given ? given.entries : given
  if (!Array.isArray(entries)) throw new PkError('invalid-input', `${name} must hold {"entries": [...]}.`)
  return entries as unknown[]
}

export const curateCommands: Command[] = [
  operationCommand({
    name: 'curate',
    summary: 'Say when each rule matters: get a batch that lacks triggers, or store the answer',
    example: 'pk curate --input triggers.json',
    writes: true,
    operation: 'curateBatch',
    flags: [
      { input: 'limit' },
      { input: 'after', value: 'id' },
      { syntax: '--input <file>', help: 'store and back-test the entries in this JSON file, or - for standard input' },
      {
        syntax: '--run <client>',
        help: 'have this installed agent do all the batches, without tools',
        choices: CLIENT_IDS,
      },
      { syntax: '--timeout <seconds>', help: 'with --run: how long to wait for each answer. By default 600' },
    ],
    async run(invocation, paging) {
      const client = textFlag(invocation, 'run')
      if (isClientId(client)) return (await import('../curate-run')).runCurating(invocation, client, paging)
      if (textFlag(invocation, 'timeout') !== undefined) throw new PkError('usage', '--timeout goes only with --run.')
      const file = textFlag(invocation, 'input')
      if (file === undefined) {
        const json = await invocation.call('curateBatch', paging)
        const pageOn = (id: string): string => `pk curate --after ${id}`
        return { json, text: async () => (await texts()).describeBatch(json, json.howToAnswer, pageOn) }
      }
      if (paging.limit !== undefined || paging.after !== undefined)
        throw new PkError('usage', '--limit and --after choose a batch, so they do not go with --input.')
      const json = await invocation.call('curate', { entries: await readEntries(file) })
      return { json, text: async () => (await texts()).describeCurated(json) }
    },
  }),
]
