import { applyFormEdit, readForm, type FormEdit, type NoteForm } from '../../notes/form'
import type { Context } from '../define'
import { readNote } from './note-file'

export function noteForm(
  context: Context,
  { path, text }: { path: string; text?: string },
): NoteForm & { path: string } {
  return { path, ...readForm(text ?? readNote(context, { path }).text) }
}

export function editNoteForm(
  _context: Context,
  { path, text, edit }: { path: string; text: string; edit: FormEdit },
): { text: string } {
  return { text: applyFormEdit(text, edit, path) }
}
