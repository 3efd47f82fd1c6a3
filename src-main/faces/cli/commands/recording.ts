import type { Command, Flag } from '../command'

const ID: Flag = { syntax: '--id <id>', help: "the session (default: this client's)" }
const OWNER: Flag = {
  syntax: '--owner <pid>',
  help: 'the long-lived client (default: PK_OWNER_PID, or looked for)',
}
const BUDGET: Flag = { syntax: '--budget <bytes>', help: 'the most that the brief may take, from 1000 to 9000' }

export const recording: Command[] = [
  {
    name: 'crystallize',
    summary: 'Record a session, with the notes that it followed and proposes',
    example: 'pk crystallize --input session.json',
    optional: { name: 'file or topic', words: true },
    writes: true,
    flags: [{ syntax: '-i, --input <file>', help: 'the session as JSON, or - for standard input' }],
    load: async () => (await import('../handlers/crystallize')).crystallize,
  },
  {
    name: 'auto-crystallize',
    summary: 'Record a session, and infer from its task what it followed or found',
    example: 'pk auto-crystallize "retry failed payment calls in the shared client"',
    optional: { name: 'file or task', words: true },
    writes: true,
    flags: [{ syntax: '-i, --input <file>', help: 'the session as JSON, or - for standard input' }],
    load: async () => (await import('../handlers/crystallize')).autoCrystallize,
  },
  {
    name: 'session end',
    summary: 'Record what a session did and decided, and what comes next',
    example: 'pk session end --done "Added retries" --next "Release"',
    writes: true,
    flags: [
      { syntax: '-i, --input <file>', help: 'the session as JSON, or - for standard input; flags override it' },
      { syntax: '--id <id>', help: 'the session (default: the open one)' },
      OWNER,
      { syntax: '--title <text>', help: 'a short name (default: the request)' },
      { syntax: '--request <text>', help: 'what was asked' },
      { syntax: '--done <text>', help: "what changed (default: the session's notes)", repeatable: true },
      { syntax: '--verified <text>', help: 'the checks that were run, and their results', repeatable: true },
      { syntax: '--not-done <text>', help: 'what is left or unchecked', repeatable: true },
      { syntax: '--next <text>', help: "the next step, which becomes the task's", repeatable: true },
    ],
    load: async () => (await import('../handlers/session-end')).sessionEnd,
  },
  {
    name: 'session start',
    summary: 'Open a session, recover abandoned ones, and print the brief',
    example: 'pk session start --request "Retry failed refunds"',
    flags: [ID, OWNER, { syntax: '--request <text>', help: 'what was asked, for the journal' }, BUDGET],
    load: async () => (await import('../handlers/session')).start,
  },
  {
    name: 'session brief',
    summary: 'Print the brief, and change nothing',
    example: 'pk session brief --budget 3000',
    flags: [BUDGET],
    load: async () => (await import('../handlers/session')).brief,
  },
  {
    name: 'session note',
    summary: 'Note a finished step, so that it survives a crash',
    example: 'pk session note "Refunds now go through the queue; tests pass"',
    optional: { name: 'text', words: true, needed: true },
    flags: [ID, OWNER],
    load: async () => (await import('../handlers/session')).note,
  },
  {
    name: 'session recover',
    summary: 'Turn the notes of sessions that never ended into journal entries',
    example: 'pk session recover --dry-run',
    writes: true,
    flags: [{ syntax: '--id <id>', help: 'only this session, even if its client still runs' }],
    load: async () => (await import('../handlers/session')).recover,
  },
  {
    name: 'session list',
    summary: 'List sessions, unfinished ones included, newest first',
    example: 'pk session list --limit 5',
    flags: [{ syntax: '--limit <count>', help: 'most sessions to list (default: all)' }],
    load: async () => (await import('../handlers/session')).list,
  },
]
