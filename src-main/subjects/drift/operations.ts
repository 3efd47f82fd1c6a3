import { z } from 'zod'
import { NOTE_FIELDS } from '../../notes/schema'
import { read, write } from '../define'

const since = z.string().optional().describe('Only what changed since the branch left this ref.')

export const checking = {
  lint: read({
    summary: 'List the problems in the vault and memory folder, each with its file and line.',
    faces: ['cli', 'studio', 'mcp'],
    input: () => z.object({}),
    load: async () => (await import('../lint/lint')).lint,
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
    load: async () => (await import('../lint/lint')).lintFix,
  }),
  checkNote: read({
    summary: 'List the problems that a file would have with this unsaved text.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), text: z.string() }),
    load: async () => (await import('../lint/lint')).checkNote,
  }),
  drift: read({
    summary: 'List the citations whose code changed, moved or vanished since their note was verified.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    input: () => z.object({ since }),
    load: async () => (await import('./survey')).drift,
  }),
  driftDetails: read({
    summary: "Give each drifted citation's old and new code, and the commit that changed it.",
    faces: ['cli', 'studio'],
    needs: 'vault',
    input: () => z.object({ id: z.string().optional().describe('One note. Left out, all of them.'), since }),
    load: async () => (await import('./survey')).driftDetails,
  }),
  driftFix: write({
    summary: 'Point the citations of moved code at its new place.',
    faces: ['cli', 'studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () =>
      z.object({
        id: z.string().optional().describe('One note. Left out, all of them.'),
        ids: z.array(z.string()).optional().describe('Several notes, in place of `id`.'),
        since,
      }),
    load: async () => (await import('./survey')).driftFix,
  }),
  verifyAll: write({
    summary: 'Start tracking every citation that has no fingerprint. Drifted ones stay drifted.',
    faces: ['cli', 'studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () => z.object({}),
    load: async () => (await import('./survey')).verifyAll,
  }),
  check: read({
    summary: "Find the code that the stable rules' checks forbid, each place with its rule's reason.",
    faces: ['cli', 'studio', 'hook'],
    needs: 'vault',
    // A check may look for credentials, and its report goes into CI logs.
    secrets: 'always-masked',
    input: () =>
      z.object({
        files: z.array(z.string()).optional().describe('Only these files or folders. Others are not even listed.'),
        since: z.string().min(1).optional().describe('Only lines changed since this branch left that git ref.'),
        uncommitted: z.boolean().optional().describe('Only lines that HEAD lacks; every line where there is no HEAD.'),
        timeLimitMs: z.int().min(1).optional().describe('Give up after this long, with "complete" false.'),
      }),
    load: async () => (await import('../checks/check-matches')).check,
  }),
  checkMatches: read({
    summary: "List what each check of one note matches now, whatever the note's maturity. Takes unsaved checks.",
    faces: ['studio'],
    input: () => z.object({ checks: NOTE_FIELDS.checks.schema }),
    load: async () => (await import('../checks/check-matches')).checkMatches,
  }),
  problemCounts: read({
    summary: "Count lint's findings by severity.",
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('../lint/lint')).problemCounts,
  }),
}
