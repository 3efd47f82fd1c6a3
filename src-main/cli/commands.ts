import type { Command } from './command'

/** Every command, in the order of `--help`. Each loads its code only when it runs. */
export const commands: Command[] = [
  {
    name: 'status',
    summary: 'Count the notes, and list the latest sessions and recommended options',
    example: 'pk status ~/code/shop',
    load: async () => (await import('./commands/status')).status,
  },
  {
    name: 'preflight',
    summary: 'Find the practices, rules and decisions that a task needs',
    example: 'pk preflight "retry failed payment calls" --file src/http/client.ts',
    optional: { name: 'task', words: true },
    flags: [{ syntax: '--file <path>', help: 'a file in hand (repeatable)', repeatable: true }],
    load: async () => (await import('./commands/preflight')).preflight,
  },
  {
    name: 'benchmark',
    summary: 'Measure preflight on tasks whose right answers are known',
    example: 'pk benchmark samples.json --k 3',
    required: ['samples'],
    flags: [{ syntax: '--k <count>', help: "results that count for each task (default: the file's, or 3)" }],
    load: async () => (await import('./commands/benchmark')).benchmark,
  },
  {
    name: 'search',
    summary: 'Search every note, journal entry and decision',
    example: 'pk search retry backoff',
    optional: { name: 'query', words: true, needed: true },
    flags: [{ syntax: '--limit <count>', help: 'most results to list (default 20)' }],
    load: async () => (await import('./commands/search')).search,
  },
  {
    name: 'show',
    summary: 'Print one note whole, with what refers to it',
    example: 'pk show practice-http-client',
    required: ['id'],
    load: async () => (await import('./commands/show')).show,
  },
  {
    name: 'bundle',
    summary: 'Pack the notes for a task into a token budget, ready for an agent',
    example: 'pk bundle "retry failed payments" --budget 1200',
    optional: { name: 'task', words: true },
    flags: [
      { syntax: '--budget <tokens>', help: 'the most that the text may take (default 2000)' },
      { syntax: '--format <format>', help: 'md, xml or json (default md)' },
      { syntax: '--file <path>', help: 'a file that the task concerns', repeatable: true },
      { syntax: '--pin <id>', help: 'a note that must be in', repeatable: true },
      { syntax: '--drop <id>', help: 'a note to leave out', repeatable: true },
      { syntax: '--out <file>', help: 'save the text, and print why each note is in or out' },
    ],
    load: async () => (await import('./commands/bundle')).bundle,
  },
  {
    name: 'undo',
    summary: "Revert a change, by default a person's last",
    example: 'pk undo --dry-run',
    optional: { name: 'change' },
    writes: true,
    load: async () => (await import('./commands/undo')).undo,
  },
  {
    name: 'studio',
    summary: 'Open projects in the desktop studio',
    example: 'pk studio ~/code/shop ~/code/billing',
    rootless: true,
    optional: { name: 'root', words: true },
    load: async () => (await import('./commands/studio')).studio,
  },
]
