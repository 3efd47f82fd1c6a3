import { z } from 'zod'
import { LANGUAGES } from '../../base/language'
import { CHECK_KEYS } from '../../notes/schema'
import { action, read, write } from '../define'

export const editingOperations = {
  noteForm: read({
    summary: 'Read the fields of a note, or of its unsaved text, for a form.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), text: z.string().optional() }),
    load: async () => (await import('./note-form')).noteForm,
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
      return z.object({
        path: z.string(),
        text: z.string(),
        edit,
        seen: z.string().optional().describe('The front matter that the field showed.'),
      })
    },
    load: async () => (await import('./note-form')).editNoteForm,
  }),
  readNote: read({
    summary: 'Read a source, or a file of the vault or memory folder, for editing.',
    faces: ['studio'],
    input: () => z.object({ path: z.string() }),
    load: async () => (await import('./note-file')).readNote,
  }),
  saveNote: write({
    summary: 'Save edited text, unless the file changed since it was read.',
    faces: ['studio'],
    input: () =>
      z.object({
        path: z.string(),
        text: z.string(),
        revision: z.string().nullable().describe('From readNote or the last save; null if the file must not exist.'),
        stored: z
          .base64()
          .optional()
          .describe('As last read or saved: gives a new file its encoding and line endings.'),
      }),
    load: async () => (await import('./note-file')).saveNote,
  }),
  keepNoteVersion: action({
    summary: "Keep a note's text that is about to be replaced or given up, in local state.",
    faces: ['studio'],
    input: () => z.object({ path: z.string(), text: z.string(), source: z.enum(['found', 'unsaved']) }),
    load: async () => (await import('./note-versions')).keepNoteVersion,
  }),
  noteVersions: read({
    summary: 'List the replaced versions of a note that are still kept, newest first.',
    faces: ['studio'],
    input: () => z.object({ path: z.string() }),
    load: async () => (await import('./note-versions')).noteVersions,
  }),
  noteVersion: read({
    summary: 'Give a replaced version of a note as restoring would write it, and the text on disk.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), id: z.string() }),
    load: async () => (await import('./note-versions')).noteVersion,
  }),
  copyNoteFile: read({
    summary: "Give a note's exact bytes, so that moving it to the trash can be undone.",
    faces: ['studio'],
    input: () => z.object({ path: z.string() }),
    load: async () => (await import('./note-file')).copyNoteFile,
  }),
  putBackNoteFile: write({
    summary: 'Write a deleted note again from its bytes. Never replaces a file.',
    faces: ['studio'],
    peopleOnly: true,
    input: () => z.object({ path: z.string(), base64: z.base64() }),
    load: async () => (await import('./note-file')).putBackNoteFile,
  }),
  readImage: read({
    summary: 'Read an image of the project that a note shows.',
    faces: ['studio'],
    input: () => z.object({ note: z.string(), source: z.string().describe('As the note writes it.') }),
    load: async () => (await import('./image')).readImage,
  }),
  attachImage: write({
    summary: "Store an image among the vault's attachments, and give the Markdown that shows it in a note.",
    faces: ['studio'],
    peopleOnly: true,
    input: () => z.object({ note: z.string(), name: z.string(), base64: z.base64() }),
    load: async () => (await import('./attach-image')).attachImage,
  }),
  createNote: write({
    summary: 'Make a note from the template of its type. One of a built-in type is incubating.',
    faces: ['studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () =>
      z.object({
        type: z.string(),
        title: z.string().trim().min(1),
        summary: z.string().trim().optional(),
        practice: z.string().optional().describe('The practice of an option.'),
        fields: z.record(z.string(), z.json()).default({}).describe("Values for the fields of the team's schema."),
        lang: z.enum(LANGUAGES).default('en').describe("The template's language, unless the vault has set one."),
      }),
    load: async () => (await import('./create-note')).createNote,
  }),
  rename: write({
    summary: 'Give a note a new id, and update every relation and link to it.',
    faces: ['cli', 'studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () =>
      z.object({
        id: z.string(),
        newId: z.string().trim(),
        everywhere: z
          .boolean()
          .default(false)
          .describe("Also mend links in the project's other Markdown, such as its README."),
      }),
    load: async () => (await import('./rename')).rename,
  }),
  exportPractice: read({
    summary: 'Give a practice and its options, for copyPractice in another project.',
    faces: ['studio'],
    needs: 'vault',
    input: () => z.object({ id: z.string() }),
    load: async () => (await import('./copy-practice')).exportPractice,
  }),
  copyPractice: write({
    summary: "Add another project's practice and options as proposals.",
    faces: ['studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () => z.object({ origin: z.string(), notes: z.array(z.object({ path: z.string(), text: z.string() })) }),
    load: async () => (await import('./copy-practice')).copyPractice,
  }),
}
