import type { Command } from '../command'
import type * as Texts from '../../../subjects/graph/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/graph/text')

export const graphCommands: Command[] = [
  {
    name: 'graph',
    summary: 'Write the graph page and data, the Obsidian views and Links sections',
    example: 'pk graph --dry-run',
    writes: true,
    async run(invocation) {
      const { dryRun = false } = invocation.options
      const links = (await invocation.mayCall('refreshLinks')) ? await invocation.call('refreshLinks', {}) : undefined
      const built = await invocation.call('graph', { preview: dryRun })
      const { knowledgeRoot } = await invocation.project()
      const json = { ...built, relinked: [], change: null, dryRun, ...links }
      return { json, text: async () => (await texts()).describeGraph(json, knowledgeRoot) }
    },
  },
]
