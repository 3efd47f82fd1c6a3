import { z } from 'zod'
import { read, write } from '../define'
import { termsInput } from '../rules/terms-input'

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
    input: () => z.object({ id: z.string(), terms: termsInput(), seen: termsInput() }),
    load: async () => (await import('./save-rule')).saveRule,
  }),
}
