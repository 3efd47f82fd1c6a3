import { z } from 'zod'
import { LANGUAGES } from '../../core/init/language'
import { FILED_TYPES } from '../../core/notes/layout'
import { write } from '../define'

export const authoring = {
  createNote: write({
    summary: 'Make an incubating note from the template of its type.',
    faces: ['studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () =>
      z.object({
        type: z.enum(FILED_TYPES),
        title: z.string().trim().min(1),
        summary: z.string().trim().optional(),
        practice: z.string().optional().describe('The practice of an option.'),
        lang: z.enum(LANGUAGES).default('en').describe("The template's language, unless the vault has set one."),
      }),
    load: async () => (await import('../handlers/create-note')).createNote,
  }),
  rename: write({
    summary: 'Give a note a new id, and update every relation and link to it.',
    faces: ['cli', 'studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () => z.object({ id: z.string(), newId: z.string().trim() }),
    load: async () => (await import('../handlers/rename')).rename,
  }),
}
