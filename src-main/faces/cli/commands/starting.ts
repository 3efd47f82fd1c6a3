import type { Command } from '../command'
import { CLIENT_FLAG } from './flags'

export const starting: Command[] = [
  {
    name: 'init',
    summary: 'Create the vault and the memory folder; safe to repeat',
    example: 'pk init ~/code/shop --lang en',
    writes: true,
    flags: [
      { syntax: '--lang <language>', help: "en, zh or ru (default: the vault's, or the system's)" },
      { syntax: '--only <part>', help: 'knowledge or memory (default: both)' },
      { syntax: '--migrate', help: 'accepted for older scripts; nothing needs moving' },
    ],
    load: async () => (await import('../handlers/init')).init,
  },
  {
    name: 'import',
    summary: 'Bring in the rules of instruction files, and decision records; previews unless --apply',
    example: 'pk import --pick 1,4-7,docs/adr --apply',
    writes: true,
    flags: [
      { syntax: '--apply', help: 'create the notes' },
      { syntax: '--pick <items>', help: 'only these numbers, ranges, ids, files or folders', repeatable: true },
      { syntax: '--skip <items>', help: 'all but these', repeatable: true },
    ],
    load: async () => (await import('../handlers/import')).importCommand,
  },
  {
    name: 'status',
    summary: 'Count the notes, and list the latest sessions and recommended options',
    example: 'pk status ~/code/shop',
    load: async () => (await import('../handlers/status')).status,
  },
  {
    name: 'preflight',
    summary: 'Find the practices, rules and decisions that a task needs',
    example: 'pk preflight "retry failed payment calls" --file src/http/client.ts',
    optional: { name: 'task', words: true },
    writes: true,
    flags: [
      { syntax: '--file <path>', help: 'a file in hand (repeatable)', repeatable: true },
      CLIENT_FLAG,
      { syntax: '--record-hits', help: 'count each returned note in state/usage-index.json' },
    ],
    load: async () => (await import('../handlers/preflight')).preflight,
  },
]
