import { z } from 'zod'
import { checkSchema } from '../../notes/schema'
import { read } from '../define'

export const reportOperations = {
  report: read({
    summary: 'Say what each rule did, from the local records, and what to enforce, narrow or delete.',
    faces: ['cli', 'studio'],
    needs: 'vault',
    input: () => z.object({ since: z.int().min(1).max(36_500).optional().describe('Only the last so many days.') }),
    load: async () => (await import('./report')).report,
  }),
  ruleList: read({
    summary: 'List every rule and passage with its triggers and the figures of the report.',
    faces: ['studio'],
    needs: 'vault',
    input: () => z.object({}),
    load: async () => (await import('./rule-list')).ruleList,
  }),
  ruleReach: read({
    summary: 'Count the recent commits on which each rule would have fired.',
    faces: ['studio'],
    needs: 'vault',
    input: () => z.object({}),
    load: async () => (await import('./rule-reach')).ruleReach,
  }),
  triggerHits: read({
    summary: 'List the recent commits and lines that a rule would hit with these unsaved triggers.',
    faces: ['studio'],
    needs: 'vault',
    input() {
      const list = z.array(z.string().min(1))
      return z.object({ id: z.string(), paths: list, code: list, requests: list })
    },
    load: async () => (await import('./rule-hits')).triggerHits,
  }),
  checkHits: read({
    summary: 'List the recent commits and lines that an unsaved check of a rule would forbid.',
    faces: ['studio'],
    needs: 'vault',
    input: () => z.object({ id: z.string(), check: checkSchema }),
    load: async () => (await import('./rule-hits')).checkHits,
  }),
  momentCounts: read({
    summary: 'Count, for each session, the rules that were delivered, refused on and broken.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./moments')).momentCounts,
  }),
  sessionMoments: read({
    summary: 'List what rules did in one session, moment by moment.',
    faces: ['studio'],
    input: () => z.object({ id: z.string() }),
    load: async () => (await import('./moments')).sessionMoments,
  }),
}
