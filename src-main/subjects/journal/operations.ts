import { z } from 'zod'
import { action, write } from '../define'

export const journalOperations = {
  memoryRotate: write({
    summary: "Move the journal's older entries to the archive, by month.",
    faces: ['cli', 'studio'],
    needs: 'memory',
    input: () => z.object({ force: z.boolean().optional().describe('Rotate even on a side branch.') }),
    load: async () => (await import('./rotate')).memoryRotate,
  }),
  memorySave: action({
    summary: 'Commit the memory folder, and nothing else.',
    faces: ['cli'],
    needs: 'memory',
    input: () =>
      z.object({ message: z.string().trim().min(1).default('Save project memory').describe('The commit message.') }),
    load: async () => (await import('./git/save')).memorySave,
  }),
  memoryMerge: write({
    summary: 'Repair conflicted memory files by entry, and tell git that they are resolved.',
    faces: ['cli'],
    needs: 'memory',
    input: () => z.object({}),
    load: async () => (await import('./git/merge')).memoryMerge,
  }),
}
