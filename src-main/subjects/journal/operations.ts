import { z } from 'zod'
import { action, read, write } from '../define'

export const memory = {
  memoryCheck: read({
    summary: 'List the problems in the memory folder, each with its file and line.',
    faces: ['cli', 'studio'],
    needs: 'memory',
    input: () => z.object({}),
    load: async () => (await import('../lint/memory-check')).memoryCheck,
  }),
  memoryRotate: write({
    summary: "Move the journal's older entries to the archive, by month.",
    faces: ['cli', 'studio'],
    needs: 'memory',
    input: () => z.object({ force: z.boolean().optional().describe('Rotate even on a side branch.') }),
    load: async () => (await import('./rotate-op')).memoryRotate,
  }),
  memorySave: action({
    summary: 'Commit the memory folder, and nothing else.',
    faces: ['cli'],
    needs: 'memory',
    input: () => z.object({ message: z.string().trim().min(1).default('Save project memory') }),
    load: async () => (await import('./save-op')).memorySave,
  }),
  memoryMerge: write({
    summary: 'Repair conflicted memory files by entry, and tell git that they are resolved.',
    faces: ['cli'],
    needs: 'memory',
    input: () => z.object({}),
    load: async () => (await import('./merge-op')).memoryMerge,
  }),
  memoryPreCommit: action({
    summary: 'Find the errors in the memory folder that should stop a commit.',
    faces: ['cli'],
    needs: 'memory',
    input: () => z.object({ stage: z.boolean().default(false) }),
    load: async () => (await import('../lint/pre-commit-op')).memoryPreCommit,
  }),
}
