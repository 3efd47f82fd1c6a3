import type { Command, InputFlag } from '../command'
import { operationCommand } from '../operation-command'
import { INPUT_FILE_FLAG } from '../shared-flags'
import { BRIEF_BYTES } from '../../../base/limits'
import type * as Texts from '../../../subjects/sessions/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/sessions/text')

const ID: InputFlag<'id'> = { input: 'id', value: 'id', help: "the session (default: this client's)" }
const OWNER: InputFlag<'owner'> = {
  input: 'owner',
  value: 'pid',
  help: 'the long-lived client (default: PK_OWNER_PID, or looked for)',
}
const BUDGET: InputFlag<'budget'> = {
  input: 'budget',
  value: 'bytes',
  help: `the most that the brief may take, from ${BRIEF_BYTES.least} to ${BRIEF_BYTES.most}`,
}

export const sessionsCommands: Command[] = [
  operationCommand({
    name: 'session end',
    summary: 'Record what a session did and decided, and what comes next',
    example: 'pk session end --done "Added retries" --next "Release"',
    writes: true,
    operation: 'sessionEnd',
    flags: [
      { ...INPUT_FILE_FLAG, help: `${INPUT_FILE_FLAG.help}; flags override it` },
      { input: 'sessionId', name: '--id', value: 'id', help: 'the session (default: the open one)' },
      OWNER,
      { input: 'title', help: 'a short name (default: the request)' },
      { input: 'request', help: 'what was asked' },
      { input: 'done', help: "what changed (default: the session's notes)", repeatable: true },
      { input: 'verified', help: 'the checks that were run, and their results', repeatable: true },
      { input: 'notDone', help: 'what is left or unchecked', repeatable: true },
      { input: 'next', help: "the next step, which becomes the task's", repeatable: true },
    ],
    async run(invocation, input) {
      const { readGiven } = await import('../session-input')
      const given = await readGiven(invocation, () => ({}))
      // The owner is this run's client, whatever the file says.
      const json = await invocation.call('sessionEnd', { ...given, ...input, owner: input.owner })
      return { json, text: async () => (await texts()).describeEnd(json) }
    },
  }),
  operationCommand({
    name: 'session start',
    summary: 'Open a session, recover abandoned ones, and print the brief',
    example: 'pk session start --request "Retry failed refunds"',
    operation: 'sessionStart',
    flags: [ID, OWNER, { input: 'request', help: 'what was asked, for the journal' }, BUDGET],
    text: ({ brief }) => brief,
  }),
  operationCommand({
    name: 'session brief',
    summary: 'Print the brief, and change nothing',
    example: 'pk session brief --budget 3000',
    operation: 'brief',
    flags: [BUDGET],
    text: ({ brief }) => brief,
  }),
  operationCommand({
    name: 'session note',
    summary: 'Note a finished step, so that it survives a crash',
    example: 'pk session note "Refunds now go through the queue; tests pass"',
    optional: { name: 'text', words: true, needed: true },
    operation: 'sessionNote',
    positional: ['text'],
    flags: [ID, OWNER],
    async run(invocation, input) {
      const { readInputText } = await import('../input-file')
      const text = input.text === '-' ? await readInputText('-') : input.text
      const json = await invocation.call('sessionNote', { ...input, text })
      return { json, text: async () => (await texts()).describeSavedNote(json) }
    },
  }),
  operationCommand({
    name: 'session recover',
    summary: 'Turn the notes of sessions that never ended into journal entries',
    example: 'pk session recover --dry-run',
    writes: true,
    operation: 'sessionRecover',
    flags: [{ input: 'id', value: 'id', help: 'only this session, even if its client still runs' }],
    text: async (json) => (await texts()).describeRecovery(json),
  }),
  operationCommand({
    name: 'session list',
    summary: 'List sessions, unfinished ones included, newest first',
    example: 'pk session list --limit 5',
    operation: 'sessionList',
    flags: [{ input: 'limit', help: 'most sessions to list (default: all)' }],
    text: async (json) => (await texts()).describeSessions(json),
  }),
]
