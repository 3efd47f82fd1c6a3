import { resolve } from 'node:path'
import { textFlag } from '../arguments'
import type { Command } from '../command'
import { operationCommand } from '../operation-command'
import { CLIENT_FLAG } from '../shared-flags'
import type * as Texts from '../../../subjects/bundle/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/bundle/text')

export const bundleCommands: Command[] = [
  operationCommand({
    name: 'bundle',
    summary: 'Pack the notes for a task into a token budget, ready for an agent',
    example: 'pk bundle "retry failed payments" --budget 1200',
    optional: { name: 'task', words: true },
    operation: 'bundle',
    positional: ['task'],
    flags: [
      { input: 'budget', value: 'tokens' },
      { input: 'format', value: 'format' },
      { input: 'files', name: '--file', value: 'path' },
      { input: 'diff', value: 'file', help: 'add the rules that a unified diff fires; - reads standard input' },
      { input: 'commit', value: 'ref', help: 'the same for a commit' },
      { input: 'uncommitted', help: 'the same for the uncommitted changes' },
      { input: 'pin', value: 'id' },
      { input: 'drop', value: 'id' },
      { input: 'withCode' },
      CLIENT_FLAG,
      { syntax: '--out <file>', help: 'save the text, and print why each note is in or out' },
    ],
    async run(invocation, input) {
      const diff =
        input.diff === undefined ? undefined : await (await import('../input-file')).readInputLeniently(input.diff)
      const json = await invocation.call('bundle', { ...input, diff })
      if (!invocation.flags.json) for (const warning of json.warnings ?? []) process.stderr.write(`pk: ${warning}\n`)
      const out = textFlag(invocation, 'out')
      if (out !== undefined) {
        await invocation.call('saveBundle', { file: resolve(out), text: json.text })
        return { json, text: async () => (await texts()).describeSavedBundle(json, out) }
      }
      if (!json.text && !invocation.flags.json)
        process.stderr.write(`pk: ${(await texts()).describeEmptyBundle(json)}\n`)
      return { json, text: () => json.text }
    },
  }),
]
