import { z } from 'zod'
import { read, write } from '../define'

export const checking = {
  lint: read({
    summary: 'List the problems in the vault and memory folder, each with its file and line.',
    faces: ['cli', 'studio', 'mcp'],
    input: () => z.object({}),
    load: async () => (await import('../handlers/lint')).lint,
  }),
  lintFix: write({
    summary: 'Apply the safe fixes, or the fix of one issue.',
    faces: ['cli', 'studio'],
    peopleOnly: true,
    input: () =>
      z.object({
        issue: z
          .object({ file: z.string(), code: z.string(), line: z.int(), column: z.int().optional() })
          .optional()
          .describe('Apply only the fix of this issue, even if it is a suggestion.'),
      }),
    load: async () => (await import('../handlers/lint')).lintFix,
  }),
  memoryCheck: read({
    summary: 'List the problems in the memory folder, each with its file and line.',
    faces: ['cli', 'studio'],
    needs: 'memory',
    input: () => z.object({}),
    load: async () => (await import('../handlers/memory-check')).memoryCheck,
  }),
  memoryRotate: write({
    summary: "Move the journal's older entries to the archive, by month.",
    faces: ['cli', 'studio'],
    needs: 'memory',
    input: () => z.object({ force: z.boolean().optional().describe('Rotate even on a side branch.') }),
    load: async () => (await import('../handlers/memory-rotate')).memoryRotate,
  }),
  checkNote: read({
    summary: 'List the problems that a file would have with this unsaved text.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), text: z.string() }),
    load: async () => (await import('../handlers/lint')).checkNote,
  }),
}
