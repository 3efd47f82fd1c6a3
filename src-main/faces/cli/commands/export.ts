import { PkError } from '../../../base/errors'
import type { ClientId } from '../../../clients/clients'
import type { Command } from '../command'
import { operationCommand } from '../operation-command'

export const exportCommands: Command[] = [
  operationCommand({
    name: 'export',
    summary: "Write approved notes as clients' own rule files, for agents without pk",
    example: 'pk export claude cursor',
    writes: true,
    operation: 'export',
    optional: { name: 'clients', words: true },
    flags: [{ syntax: '--check', help: 'exit 1 if the export is stale, and write nothing' }, { input: 'remove' }],
    async run(invocation, { remove }) {
      const { check } = invocation.flags
      if (check && remove) throw new PkError('usage', 'Give --check or --remove, not both.')
      // Dispatch checks the names.
      const clients = invocation.args as ClientId[]
      const checked = check ? await invocation.call('exportCheck', { clients }) : undefined
      const json = checked ?? (await invocation.call('export', { clients, remove }))
      return {
        json,
        failed: checked?.stale,
        text: async () => (await import('../../../subjects/export/text')).describeExport(json),
      }
    },
  }),
]
