import { z } from 'zod'
import { action, read, write } from '../define'

export const lintOperations = {
  lint: read({
    summary: 'List the problems in the vault and memory folder, each with its file and line.',
    faces: ['cli', 'studio', 'mcp'],
    input: () => z.object({}),
    load: async () => (await import('./lint')).lint,
  }),
  lintFix: write({
    summary: 'Apply the safe fixes, or the fix of one issue.',
    faces: ['cli', 'studio'],
    peopleOnly: true,
    input: () =>
      z.object({
        issue: z
          .object({
            file: z.string(),
            code: z.string(),
            line: z.int(),
            column: z.int().optional(),
            title: z.string().optional(),
          })
          .optional()
          .describe(
            'Apply only the fix of this issue, even if it is a suggestion. `title` picks the fix, or the removal.',
          ),
      }),
    load: async () => (await import('./lint')).lintFix,
  }),
  checkNote: read({
    summary: 'List the problems that a file would have with this unsaved text.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), text: z.string() }),
    load: async () => (await import('./lint')).checkNote,
  }),
  checkCitation: read({
    summary: 'Say whether a cited file, or its symbol, is missing.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), symbol: z.string().optional() }),
    load: async () => (await import('./cited-code')).checkCitation,
  }),
  problemCounts: read({
    summary: "Count lint's findings, and the sources' dead paths, by severity.",
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./lint')).problemCounts,
  }),
  memoryCheck: read({
    summary: 'List the problems in the memory folder, each with its file and line.',
    faces: ['cli', 'studio'],
    needs: 'memory',
    input: () => z.object({}),
    load: async () => (await import('./memory-check')).memoryCheck,
  }),
  memoryPreCommit: action({
    summary: 'Find the errors in the memory folder that should stop a commit.',
    faces: ['cli'],
    needs: 'memory',
    input: () =>
      z.object({ stage: z.boolean().default(false).describe("Add the memory folder's changes to the commit.") }),
    load: async () => (await import('./pre-commit')).memoryPreCommit,
  }),
}
