import { existsSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { PkError } from '../../../base/errors'
import { isInside } from '../../../base/files/paths'
import type { Command } from '../command'
import { operationCommand } from '../operation-command'
import { CLIENT_FLAG } from '../shared-flags'
import type * as Texts from '../../../subjects/retrieval/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/retrieval/text')

/** Read from the working directory, unless that is outside the project or only the project's root has the path. */
function locate(root: string, given: string): string {
  const here = resolve(given)
  if (existsSync(here) && isInside(root, here)) return here
  return isInside(root, process.cwd()) && !existsSync(join(root, given)) ? here : given
}

export const retrievalCommands: Command[] = [
  operationCommand({
    name: 'preflight',
    summary: 'Find the practices, rules and decisions that a task needs',
    example: 'pk preflight "retry failed payment calls" --file src/http/client.ts',
    optional: { name: 'task', words: true },
    writes: true,
    operation: 'preflight',
    flags: [
      { input: 'files', name: '--file', value: 'path', help: 'a file in hand (repeatable)' },
      { input: 'diff', value: 'file', help: 'the rules that a unified diff fires; - reads standard input' },
      { input: 'command', help: 'the rules that a line of shell fires' },
      CLIENT_FLAG,
      { syntax: '--record-hits', help: 'count each returned note in state/usage-index.json' },
    ],
    async run(invocation, input) {
      const task = invocation.args.join(' ')
      // A file that is not under the working directory is taken as relative to the project.
      const files = (input.files ?? []).map((file) => (existsSync(file) ? realpathSync(file) : file))
      if (
        invocation.args.length === 0 &&
        files.length === 0 &&
        input.diff === undefined &&
        input.command === undefined
      ) {
        throw new PkError('usage', 'Missing task. Describe it in words, or name a file with --file.')
      }
      const diff =
        input.diff === undefined ? undefined : await (await import('../input-file')).readInputLeniently(input.diff)
      const json = await invocation.call(invocation.flags.recordHits ? 'recordHits' : 'preflight', {
        ...input,
        task,
        files,
        diff,
      })
      return { json, text: async () => (await texts()).describePreflight(json) }
    },
  }),
  operationCommand({
    name: 'benchmark',
    summary: 'Measure preflight on tasks whose right answers are known',
    example: 'pk benchmark samples.json --k 3',
    required: ['samples'],
    operation: 'benchmark',
    positional: ['file'],
    flags: [{ input: 'k' }],
    async run(invocation, { file, k }) {
      const { readInputText } = await import('../input-file')
      const text = await readInputText(file)
      const json = await invocation.call('benchmark', { file: file === '-' ? file : resolve(file), text, k })
      return { json, text: async () => (await texts()).describeBenchmark(json), failed: !json.summary.pass }
    },
  }),
  operationCommand({
    name: 'search',
    summary: 'Search every note, journal entry and decision',
    example: 'pk search retry backoff',
    optional: { name: 'query', words: true, needed: true },
    operation: 'search',
    positional: ['query'],
    flags: [{ input: 'limit' }],
    text: async (json) => (await texts()).describeSearch(json),
  }),
  operationCommand({
    name: 'why',
    summary: 'List the rules, practices, decisions and sessions that concern a file',
    example: 'pk why src/http/client.ts',
    required: ['path'],
    operation: 'why',
    positional: ['path'],
    flags: [{ input: 'limit' }, CLIENT_FLAG],
    async run(invocation, input) {
      const { root } = await invocation.project()
      const json = await invocation.call('why', { ...input, path: locate(root, input.path) })
      return { json, text: async () => (await texts()).describeWhy(json) }
    },
  }),
]
