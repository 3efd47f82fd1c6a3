import type { Command, Flag } from './command'

const ID: Flag = { syntax: '--id <id>', help: "the session (default: this client's)" }
export const OWNER: Flag = {
  syntax: '--owner <pid>',
  help: 'the long-lived client (default: PK_OWNER_PID, or looked for)',
}
const BUDGET: Flag = { syntax: '--budget <bytes>', help: 'the most that the brief may take, from 1000 to 9000' }

export const sessionCommands: Command[] = [
  {
    name: 'session start',
    summary: 'Open a session, recover abandoned ones, and print the brief',
    example: 'pk session start --request "Retry failed refunds"',
    flags: [ID, OWNER, { syntax: '--request <text>', help: 'what was asked, for the journal' }, BUDGET],
    load: async () => (await import('./commands/session')).start,
  },
  {
    name: 'session brief',
    summary: 'Print the brief, and change nothing',
    example: 'pk session brief --budget 3000',
    flags: [BUDGET],
    load: async () => (await import('./commands/session')).brief,
  },
  {
    name: 'session note',
    summary: 'Note a finished step, so that it survives a crash',
    example: 'pk session note "Refunds now go through the queue; tests pass"',
    optional: { name: 'text', words: true, needed: true },
    flags: [ID, OWNER],
    load: async () => (await import('./commands/session')).note,
  },
  {
    name: 'session recover',
    summary: 'Turn the notes of sessions that never ended into journal entries',
    example: 'pk session recover --dry-run',
    writes: true,
    flags: [{ syntax: '--id <id>', help: 'only this session, even if its client still runs' }],
    load: async () => (await import('./commands/session')).recover,
  },
  {
    name: 'session list',
    summary: 'List sessions, unfinished ones included, newest first',
    example: 'pk session list --limit 5',
    flags: [{ syntax: '--limit <count>', help: 'most sessions to list (default: all)' }],
    load: async () => (await import('./commands/session')).list,
  },
]
