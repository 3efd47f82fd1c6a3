import { z } from 'zod'
import { CHECK_KEYS } from '../../notes/schema'
import { read } from '../define'

export const inspecting = {
  noteForm: read({
    summary: 'Read the fields of a note, or of its unsaved text, for a form.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), text: z.string().optional() }),
    load: async () => (await import('../editing/note-form')).noteForm,
  }),
  editNoteForm: read({
    summary: 'Give unsaved text with one field changed, and every other byte as it was. Saves nothing.',
    faces: ['studio'],
    input() {
      const field = { field: z.string(), key: z.string().optional() }
      const record = { index: z.number().int().min(0), path: z.string() }
      const check = { index: z.int().min(0), count: z.int().min(0) }
      const edit = z.discriminatedUnion('action', [
        z.object({
          action: z.literal('set'),
          ...field,
          value: z.union([z.string(), z.number(), z.boolean(), z.null()]),
        }),
        z.object({ action: z.enum(['add', 'remove']), ...field, item: z.string().min(1) }),
        z.object({ action: z.literal('set-evidence'), ...record, key: z.string(), value: z.string().nullable() }),
        z.object({ action: z.literal('remove-evidence'), ...record }),
        z.object({
          action: z.literal('set-check'),
          ...check,
          key: z.enum(CHECK_KEYS),
          value: z.union([z.string(), z.array(z.string()), z.null()]),
        }),
        z.object({ action: z.literal('remove-check'), ...check }),
      ])
      return z.object({ path: z.string(), text: z.string(), edit })
    },
    load: async () => (await import('../editing/note-form')).editNoteForm,
  }),
  backlinks: read({
    summary: 'List the notes that refer to a note, each with the field or link that does.',
    faces: ['studio'],
    input: () => z.object({ path: z.string() }),
    load: async () => (await import('./backlinks')).backlinks,
  }),
  noteHistory: read({
    summary: 'List the commits that changed a note, following its renames.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), limit: z.number().int().min(1).default(20) }),
    load: async () => (await import('./note-history')).noteHistory,
  }),
  noteChange: read({
    summary: "Give a note's text before and after one commit of its history, or what is not committed yet.",
    faces: ['studio'],
    input: () =>
      z.object({ path: z.string(), commit: z.string().nullable(), limit: z.number().int().min(1).default(20) }),
    load: async () => (await import('./note-history')).noteChange,
  }),
  readSource: read({
    summary: 'Read a cited file of the project, and find the cited line.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), symbol: z.string().optional() }),
    load: async () => (await import('./source')).readSource,
  }),
  sourceSymbols: read({
    summary: 'List what a source file declares, outermost first, for completing a symbol.',
    faces: ['studio'],
    input: () => z.object({ path: z.string() }),
    load: async () => (await import('./source')).sourceSymbols,
  }),
  sourceFiles: read({
    summary: "List the project's source files, for completing a path.",
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./source')).sourceFiles,
  }),
}
