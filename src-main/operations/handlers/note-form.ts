import { applyFormEdit, readForm, type FormEdit, type NoteForm } from '../../core/notes/form'
import type { Context } from '../define'

export function noteForm(_context: Context, { text }: { text: string }): NoteForm {
  return readForm(text)
}

export function editNoteForm(
  _context: Context,
  { path, text, edit }: { path: string; text: string; edit: FormEdit },
): { text: string } {
  return { text: applyFormEdit(text, edit, path) }
}
