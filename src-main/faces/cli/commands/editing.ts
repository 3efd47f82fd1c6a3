import type { Command } from '../command'

export const editing: Command[] = [
  {
    name: 'rename',
    summary: 'Give a note a new id, and update every relation and link to it',
    example: 'pk rename practice-api practice-http-client',
    required: ['id', 'new-id'],
    writes: true,
    load: async () => (await import('../handlers/rename')).rename,
  },
  {
    name: 'graph',
    summary: 'Write the graph page and data, the Obsidian views and Links sections',
    example: 'pk graph --dry-run',
    writes: true,
    load: async () => (await import('../handlers/graph')).graph,
  },
  {
    name: 'undo',
    summary: "Revert a change, by default a person's last",
    example: 'pk undo --dry-run',
    optional: { name: 'change' },
    writes: true,
    load: async () => (await import('../handlers/undo')).undo,
  },
]
