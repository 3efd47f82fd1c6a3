import { z } from 'zod'
import { action, write } from '../define'

export const generating = {
  graph: action({
    summary: 'Write the graph files, the Obsidian index and views, and the lines that the log still lacks.',
    faces: ['cli', 'studio'],
    needs: 'vault',
    input: () => z.object({ preview: z.boolean().default(false).describe('Only list the files that would change.') }),
    load: async () => (await import('../handlers/graph')).graph,
  }),
  refreshLinks: write({
    summary: "Bring notes' generated Links sections in line with their front matter.",
    faces: ['cli', 'studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () => z.object({}),
    load: async () => (await import('../handlers/graph')).refreshLinks,
  }),
}
