import { z } from 'zod'
import { read, write } from '../define'

const since = z.string().optional().describe('Only what changed since this branch left the ref.')

export const driftOperations = {
  drift: read({
    summary: 'List the citations whose code changed, moved or vanished since their note was verified.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    input: () => z.object({ since }),
    load: async () => (await import('./survey')).drift,
  }),
  driftDetails: read({
    summary: "Give each drifted citation's old and new code, and the commit that changed it.",
    faces: ['studio'],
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
}
