import { z } from 'zod'
import { NOTE_FIELDS } from '../../notes/schema'
import { read } from '../define'

export const checksOperations = {
  check: read({
    summary: "Find the code that the stable rules' checks forbid, each place with its rule's reason.",
    faces: ['cli', 'studio'],
    needs: 'vault',
    // A check may look for credentials, and its report goes into CI logs.
    secrets: 'always-masked',
    input: () =>
      z.object({
        files: z.array(z.string()).optional().describe('Only these files or folders. Others are not even listed.'),
        since: z.string().min(1).optional().describe('Only lines changed since this branch left the ref.'),
        uncommitted: z.boolean().optional().describe('Only lines that HEAD lacks; every line where there is no HEAD.'),
        staged: z.boolean().optional().describe('Only the staged lines, as they would be committed.'),
        timeLimitMs: z.int().min(1).optional().describe('Give up after this long, with "complete" false.'),
      }),
    load: async () => (await import('./check-matches')).check,
  }),
  checkPreCommit: read({
    summary: 'Say whether the staged lines break a strong rule, and so should stop the commit.',
    faces: ['cli'],
    needs: 'vault',
    secrets: 'always-masked',
    input: () => z.object({}),
    load: async () => (await import('./pre-commit')).checkPreCommit,
  }),
  checkMatches: read({
    summary: "List what each check of one note matches now, whatever the note's maturity. Takes unsaved checks.",
    faces: ['studio'],
    input: () => z.object({ checks: NOTE_FIELDS.checks.schema, scope: z.array(z.string()).optional() }),
    load: async () => (await import('./check-matches')).checkMatches,
  }),
}
