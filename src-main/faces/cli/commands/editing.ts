import type { Command } from '../command'
import { operationCommand } from '../operation-command'
import type * as Texts from '../../../subjects/editing/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/editing/text')

export const editingCommands: Command[] = [
  operationCommand({
    name: 'rename',
    summary: 'Give a note a new id, and update every relation and link to it',
    example: 'pk rename practice-api practice-http-client',
    required: ['id', 'new-id'],
    writes: true,
    operation: 'rename',
    positional: ['id', 'newId'],
    flags: [{ input: 'everywhere' }],
    text: async (json, { id, newId }) => (await texts()).describeRename(json, id, newId),
  }),
]
