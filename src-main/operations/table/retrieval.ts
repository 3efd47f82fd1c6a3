import { z } from 'zod'
import { read } from '../define'

export const retrieval = {
  search: read({
    summary: 'Search the full text of every note, journal entry and decision.',
    faces: ['cli', 'studio', 'mcp'],
    input: () => z.object({ query: z.string(), limit: z.number().int().min(1).max(500).default(20) }),
    load: async () => (await import('../handlers/search')).search,
  }),
}
