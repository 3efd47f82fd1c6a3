import { applyFormEdit, headOf, overwritesUnseen, readForm, type FormEdit, type NoteForm } from '../../notes/form'
import type { Context } from '../define'
import { readNote } from './note-file'

export async function noteForm(
  context: Context,
  { path, text }: { path: string; text?: string },
): Promise<NoteForm & { path: string }> {
  return { path, ...readForm(text ?? (await readNote(context, { path })).text) }
}

export function editNoteForm(
  _context: Context,
  { path, text, edit, seen }: { path: string; text: string; edit: FormEdit; seen?: string },
): { text: string; head: string; clash: boolean } {
  const edited = applyFormEdit(text, edit, path)
  return { text: edited, head: headOf(edited), clash: seen !== undefined && overwritesUnseen(edit, seen, text, edited) }
}
