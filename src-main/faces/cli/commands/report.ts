import type { Command } from '../command'
import { operationCommand } from '../operation-command'

export const reportCommands: Command[] = [
  operationCommand({
    name: 'report',
    summary: 'Say what each rule did, and what to enforce, narrow or delete',
    example: 'pk report --since 30',
    operation: 'report',
    flags: [{ input: 'since', value: 'days' }],
    text: async (report, { since }) => (await import('../../../subjects/report/text')).describeReport(report, since),
  }),
]
