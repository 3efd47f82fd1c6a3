import type { Command } from '../command'
import { operationCommand } from '../operation-command'
import type * as Texts from '../../../subjects/browsing/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/browsing/text')

export const browsingCommands: Command[] = [
  operationCommand({
    name: 'status',
    summary: 'Count the notes, and list the latest sessions and recommended options',
    example: 'pk status ~/code/shop',
    operation: 'status',
    text: async (json) => (await texts()).describeStatus(json),
  }),
  operationCommand({
    name: 'show',
    summary: 'Print one note whole, with what refers to it',
    example: 'pk show practice-http-client',
    required: ['id'],
    operation: 'show',
    positional: ['id'],
    text: async (json) => (await texts()).describeShown(json),
  }),
]
