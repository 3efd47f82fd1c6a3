import { applyFormEdit, headOf, overwritesUnseen, readForm, type FormEdit, type NoteForm } from '../../notes/form'
import type { Data } from '../../notes/front-matter/tree'
import { teamTypeAt } from '../../notes/layout'
import { notePlace, readNote as parseNote } from '../../notes/read-note'
import { addedFields, teamValues } from '../../notes/team/team-schema'
import type { Context } from '../define'
import { schemaViolations } from '../schemas/violations'
import { readNote } from './note-file'

export interface FormOfNote extends NoteForm {
  path: string
  /** The values of the fields that the team's schema adds. */
  team: Record<string, Data>
  violations: { field?: string; code: string; message: string }[]
}

export async function noteForm(context: Context, { path, text }: { path: string; text?: string }): Promise<FormOfNote> {
  const { vault } = context.project
  const source = text ?? (await readNote(context, { path })).text
  const form = { path, ...readForm(source, teamTypeAt(notePlace(path).source_path)), team: {}, violations: [] }
  const schema = form.values.type === undefined ? undefined : vault.schemaOf(form.values.type)
  if (!schema) return form
  const note = parseNote(path, form.head)
  const violations = (await schemaViolations(vault, [note])).map(({ field, code, message }) => ({
    field,
    code,
    message,
  }))
  return { ...form, team: teamValues(note.own, addedFields(schema)), violations }
}

export function editNoteForm(
  { project: { vault } }: Context,
  { path, text, edit, seen }: { path: string; text: string; edit: FormEdit; seen?: string },
): { text: string; head: string; clash: boolean } {
  const schema = vault.schemas.length > 0 ? vault.schemaOf(parseNote(path, headOf(text)).type) : undefined
  const edited = applyFormEdit(text, edit, path, addedFields(schema))
  return { text: edited, head: headOf(edited), clash: seen !== undefined && overwritesUnseen(edit, seen, text, edited) }
}
