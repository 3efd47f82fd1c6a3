import { CLIENT_IDS } from '../../../clients/clients'
import type { Command } from '../command'
import { operationCommand } from '../operation-command'

export const setupCommands: Command[] = [
  operationCommand({
    name: 'setup',
    summary: 'Start here: read the rules you have, make a small vault, and connect your agents',
    example: 'pk setup --dry-run',
    writes: true,
    operation: 'setup',
    flags: [
      {
        input: 'clients',
        name: '--client',
        value: 'name',
        help: `${CLIENT_IDS.join(', ')} or none (default: those on the PATH)`,
      },
      { input: 'lang', value: 'language', help: "en, zh or ru (default: the vault's, or the system's)" },
    ],
    async run(invocation, input) {
      const { root, rootGiven } = invocation
      const { isKnowledgeFolder } = await import('../../../subjects/init/knowledge-folder')
      await invocation.project({ exact: rootGiven && !isKnowledgeFolder(root) })
      const json = await invocation.call('setup', input)
      return { json, text: async () => (await import('../../../subjects/setup/text')).describeSetup(json) }
    },
  }),
]
