import { z } from 'zod'
import { write } from '../define'

export const authoring = {
  rename: write({
    summary: 'Give a note a new id, and update every relation and link to it.',
    faces: ['cli', 'studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () => z.object({ id: z.string(), newId: z.string().trim() }),
    load: async () => (await import('../handlers/rename')).rename,
  }),
}
