import { z } from 'zod'
import { read } from '../define'

export const reportOperations = {
  report: read({
    summary: 'Say what each rule did, from the local records, and what to enforce, narrow or delete.',
    faces: ['cli', 'studio'],
    needs: 'vault',
    input: () => z.object({ since: z.int().min(1).max(36_500).optional().describe('Only the last so many days.') }),
    load: async () => (await import('./report')).report,
  }),
  momentCounts: read({
    summary: 'Count, for each session, the rules that were delivered, refused on and broken.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./moments')).momentCounts,
  }),
  sessionMoments: read({
    summary: 'List what rules did in one session, moment by moment.',
    faces: ['studio'],
    input: () => z.object({ id: z.string() }),
    load: async () => (await import('./moments')).sessionMoments,
  }),
}
