import type { Command } from '../command'
import { operationCommand } from '../operation-command'
import type * as Texts from '../../../subjects/changes/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/changes/text')

export const changesCommands: Command[] = [
  operationCommand({
    name: 'undo',
    summary: "Revert a change, by default a person's last",
    example: 'pk undo --dry-run',
    optional: { name: 'change' },
    writes: true,
    operation: 'undo',
    positional: ['change'],
    text: async (json) => (await texts()).describeUndo(json),
  }),
]
