import { z } from 'zod'
import { write } from '../define'

export const changesOperations = {
  undo: write({
    summary: "Revert a change, by default a person's last, if its files are as it left them.",
    faces: ['cli', 'studio'],
    needs: 'nothing',
    peopleOnly: true,
    input: () => z.object({ change: z.string().optional() }),
    load: async () => (await import('./undo')).undo,
  }),
}
