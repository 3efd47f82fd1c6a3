import { z } from 'zod'
import { read, write } from '../define'
import { NEW_FIELD_KINDS } from './new-field'

const words = (): z.ZodOptional<z.ZodString> => z.string().trim().optional()

export const schemasOperations = {
  noteTypes: read({
    summary: "List every type of note, built-in or the team's, with its folder and fields.",
    faces: ['studio', 'mcp'],
    input: () => z.object({}),
    load: async () => (await import('./note-types')).noteTypes,
  }),
  addField: write({
    summary: "Add a field to a type's schema, and say how many notes would then fail.",
    faces: ['studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () =>
      z.object({
        type: z.string(),
        name: z.string().trim(),
        kind: z.enum(NEW_FIELD_KINDS),
        title: words(),
        description: words(),
        required: z.boolean().default(false),
        many: z.boolean().default(false),
        values: z.array(z.string().trim().min(1)).default([]),
        target: z.string().optional(),
      }),
    load: async () => (await import('./add')).addField,
  }),
  addType: write({
    summary: 'Make a type of note, and say how many of the pages in its folder would then fail.',
    faces: ['studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () => z.object({ type: z.string().trim(), title: words(), plural: words(), description: words() }),
    load: async () => (await import('./add')).addType,
  }),
}
