import { z } from 'zod'
import { NOTE_FIELDS } from '../../notes/schema'
import { read, write } from '../define'

export const curateOperations = {
  curateBatch: read({
    summary: 'Give a batch of the passages and notes that lack triggers, with instructions for writing them.',
    faces: ['cli', 'studio', 'mcp'],
    needs: 'vault',
    secrets: 'always-masked',
    input: () =>
      z.object({
        limit: z.int().min(1).optional().describe('At most this many. By default about 50.'),
        after: z.string().min(1).optional().describe('Begin after this id, to page on without applying.'),
      }),
    load: async () => (await import('./batch')).curateBatch,
  }),
  curate: write({
    summary: 'Store triggers for passages and notes, and back-test them on recent commits.',
    faces: ['cli', 'studio', 'mcp'],
    needs: 'vault',
    // The handler checks each entry, so that a bad one does not stop the rest. The first form is the one advertised.
    input: () => z.object({ entries: z.array(z.union([z.looseObject({}), z.unknown()])) }),
    load: async () => (await import('./apply')).curate,
  }),
  saveRule: write({
    summary: 'Replace the triggers, strength and checks of one note or passage, unless they changed meanwhile.',
    faces: ['studio'],
    needs: 'vault',
    peopleOnly: true,
    input() {
      const [list, flag] = [z.array(z.string()), z.boolean()]
      const triggers = { always: flag, paths: list, code: list, commands: list, keywords: list, requests: list }
      const terms = z.object({ ...triggers, skip: flag, strong: flag, checks: NOTE_FIELDS.checks.schema })
      return z.object({ id: z.string(), terms, seen: terms })
    },
    load: async () => (await import('./save-rule')).saveRule,
  }),
}
