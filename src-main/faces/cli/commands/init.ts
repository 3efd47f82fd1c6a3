import type { Command } from '../command'
import { operationCommand } from '../operation-command'
import type * as Texts from '../../../subjects/init/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/init/text')

export const initCommands: Command[] = [
  operationCommand({
    name: 'init',
    summary: 'Create the vault and the memory folder; safe to repeat',
    example: 'pk init ~/code/shop --lang en',
    writes: true,
    operation: 'init',
    flags: [
      {
        input: 'lang',
        value: 'language',
        help: "en, zh or ru (default: the vault's, or the system's)",
        checkedByDispatch: true,
      },
      { input: 'only', value: 'part', help: 'knowledge or memory (default: both)', checkedByDispatch: true },
      { syntax: '--migrate', help: 'accepted for older scripts; nothing needs moving' },
    ],
    async run(invocation, input) {
      const { root, rootGiven, flags } = invocation
      const { isKnowledgeFolder } = await import('../../../subjects/init/knowledge-folder')
      await invocation.project({ exact: rootGiven && !isKnowledgeFolder(root) })
      const done = await invocation.call('init', input)
      const found = input.only === 'memory' ? undefined : await invocation.call('importPreview', { costs: false })
      const importable = found?.items.filter(({ picked }) => picked) ?? []
      return {
        json: { ...done, importable: importable.length },
        text: async () => (await texts()).describeInit(done, importable, !!flags.migrate),
      }
    },
  }),
]
