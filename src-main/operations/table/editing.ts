import { z } from 'zod'
import { read, write } from '../define'

export const editing = {
  readNote: read({
    summary: 'Read a file of the vault or memory folder for editing.',
    faces: ['studio'],
    input: () => z.object({ path: z.string() }),
    load: async () => (await import('../handlers/note-file')).readNote,
  }),
  saveNote: write({
    summary: 'Save edited text, unless the file changed since it was read.',
    faces: ['studio'],
    input: () =>
      z.object({
        path: z.string(),
        text: z.string(),
        revision: z.string().nullable().describe('From readNote or the last save; null if the file must not exist.'),
      }),
    load: async () => (await import('../handlers/note-file')).saveNote,
  }),
  copyNoteFile: read({
    summary: "Give a note's exact bytes, so that moving it to the trash can be undone.",
    faces: ['studio'],
    input: () => z.object({ path: z.string() }),
    load: async () => (await import('../handlers/note-file')).copyNoteFile,
  }),
  putBackNoteFile: write({
    summary: 'Write a deleted note again from its bytes. Never replaces a file.',
    faces: ['studio'],
    peopleOnly: true,
    input: () => z.object({ path: z.string(), base64: z.base64() }),
    load: async () => (await import('../handlers/note-file')).putBackNoteFile,
  }),
  readImage: read({
    summary: 'Read an image of the project that a note shows.',
    faces: ['studio'],
    input: () => z.object({ note: z.string(), source: z.string().describe('As the note writes it.') }),
    load: async () => (await import('../handlers/image')).readImage,
  }),
  undo: write({
    summary: "Revert a change, by default a person's last, if its files are as it left them.",
    faces: ['cli', 'studio'],
    needs: 'nothing',
    peopleOnly: true,
    input: () => z.object({ change: z.string().optional() }),
    load: async () => (await import('../handlers/undo')).undo,
  }),
}
