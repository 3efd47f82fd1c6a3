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
