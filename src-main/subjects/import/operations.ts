import { z } from 'zod'
import { LANGUAGES } from '../../base/language'
import { read, write } from '../define'

const names = (): z.ZodArray<z.ZodString> => z.array(z.string().trim().min(1))

export const importOperations = {
  importPreview: read({
    summary: 'List the rules and decision records that could be imported, and what the always-loaded files cost.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    input: () =>
      z.object({
        pick: names().optional().describe('Only these numbers, ranges, ids, files or folders.'),
        skip: names().default([]).describe('All but these.'),
        costs: z.boolean().default(true),
      }),
    load: async () => (await import('./import')).importPreview,
  }),
  import: write({
    summary: 'Create incubating notes from instruction files, a memory bank and decision records.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    input: () =>
      z.object({
        pick: names().optional().describe('Numbers, ranges, ids or sources. By default everything new.'),
        skip: names().default([]),
        lang: z.enum(LANGUAGES).optional().describe('Of the vault, if one has to be created.'),
      }),
    load: async () => (await import('./import')).importNotes,
  }),
}
