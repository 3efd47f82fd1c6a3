import { z } from 'zod'
import { action } from '../define'

export const sharing = {
  memorySave: action({
    summary: 'Commit the memory folder, and nothing else.',
    faces: ['cli'],
    needs: 'memory',
    input: () => z.object({ message: z.string().trim().min(1).default('Save project memory') }),
    load: async () => (await import('../handlers/memory-save')).memorySave,
  }),
}
