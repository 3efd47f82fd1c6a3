import { PkError, toFailure, type Failure } from '../../base/errors'
import { revisionOf } from '../../base/files/read'
import { applyFormEdit, type FormEdit } from '../../notes/form'
import type { Note } from '../../notes/note'
import { readNote } from '../../notes/read-note'
import { isFieldName } from '../../notes/schema'
import type { Planned, WriteContext } from '../define'
import { cellOf, itemsOf, lineOfCell, readAs } from './cells'
import { columnsOf, type Column, type Columns } from './columns'
import { problemFinder, type ProblemsOf } from './problems'
import { notesAt } from './rows'

/** Null removes the field. Items are added and removed, so that each note keeps the others that it has. */
export type CellEdit = { set: string | number | boolean | null } | { add: string[]; remove: string[] }

interface Input {
  field: string
  notes: { path: string; revision: string }[]
  edit: CellEdit
}

const MOST_NAMED = 5
/** Both texts of 10,000 notes would hold up the window. */
const MOST_PREVIEWED = 500

/** A note that cannot take the edit is left as it is, with the reason. If none can, that is an error. */
export async function editCells(
  context: WriteContext,
  { field, notes: shown, edit }: Input,
): Promise<Planned<{ left: Failure[] }>> {
  const { project, draft } = context
  const columns = columnsOf(project)
  const column = columns.get(field)
  refuseUnlessEditable(column, edit)
  const notes = notesAt(
    project,
    shown.map(({ path }) => path),
  )
  refuseStale(context, shown, notes)

  const problemsOf = await problemFinder(project.vault)
  const left: PkError[] = []
  for (const note of notes) {
    try {
      refuseMisfit(note, column, columns)
      draft.edit(note.path, (text) => {
        const edited = editNote(text, note, column, columns, edit)
        if (edited !== text) refuseNewProblem(note, readNote(note.path, edited), column, problemsOf)
        return edited
      })
    } catch (error) {
      if (!(error instanceof PkError)) throw error
      left.push(error)
    }
  }
  if (left[0] && left.length === notes.length) throw left[0]
  const changed = draft.changes()
  const where = changed.length === 1 ? (changed[0]?.path ?? '') : `${changed.length} notes`
  return {
    result: { left: left.map(toFailure) },
    change: draft.finish(`Edit "${field}" in ${where}`),
    sample: MOST_PREVIEWED,
  }
}

function refuseUnlessEditable({ name, editedBy, isList = false }: Column, edit: CellEdit): void {
  if (editedBy === 'decision')
    throw new PkError('refused', `"${name}" changes by a decision, such as promote, archive or verify.`)
  if (editedBy !== 'cell') throw new PkError('refused', `"${name}" cannot be edited in a table.`)
  if (isList === 'set' in edit)
    throw new PkError('invalid-input', `"${name}" takes ${isList ? 'a list, not one value' : 'one value, not a list'}.`)
}

function refuseStale({ draft }: WriteContext, shown: Input['notes'], notes: Note[]): void {
  // A broken note is never written, and may be one that cannot be read.
  const isBroken = new Map(notes.map(({ path, broken }) => [path, broken]))
  const changed = shown.filter(({ path, revision }) => {
    const bytes = isBroken.get(path) === false && draft.bytes(path)
    return !isBroken.get(path) && (!bytes || revisionOf(bytes) !== revision)
  })
  if (changed.length === 0) return
  const named = changed.slice(0, MOST_NAMED).map(({ path }) => path)
  const files = [...named, ...(changed.length > MOST_NAMED ? ['…'] : [])].join(', ')
  throw new PkError('stale', `Nothing was edited, because this changed after it was shown: ${files}. Look at it again.`)
}

function refuseMisfit(note: Note, column: Column, columns: Columns): void {
  if (note.broken) throw new PkError('invalid-input', `"${note.id}" is broken.`, { file: note.path })
  if (columns.fieldOf(note, column) || !columns.isDeclared(column) || lineOfCell(note, column)) return
  throw new PkError('invalid-input', `The type "${note.type}" has no field "${column.field}".`, { file: note.path })
}

function editNote(text: string, note: Note, column: Column, columns: Columns, edit: CellEdit): string {
  const fields = [{ name: column.field, kind: column.kind }]
  return formEdits(note, column, columns, edit).reduce((now, one) => applyFormEdit(now, one, note.path, fields), text)
}

function formEdits(note: Note, column: Column, columns: Columns, edit: CellEdit): FormEdit[] {
  const { field, key } = column
  if ('set' in edit) {
    // A choice arrives as text, even where the schema lists numbers.
    const typed = isFieldName(field) ? edit.set : readAs(edit.set, note, column, columns)
    return [{ action: 'set', field, value: typed === undefined || typeof typed === 'object' ? edit.set : typed }]
  }
  // An edit with nothing to do would still write the list anew.
  const held = itemsOf(cellOf(note, column, columns))
  const steps = (action: 'add' | 'remove'): FormEdit[] =>
    edit[action]
      .filter((item) => held.includes(item) === (action === 'remove'))
      .map((item) => ({ action, field, key, item }))
  return [...steps('add'), ...steps('remove')]
}

/** Only what the edit brings: a note that was wrong before can still be mended step by step. */
function refuseNewProblem(before: Note, after: Note, column: Column, problemsOf: ProblemsOf): void {
  const known = problemsOf(before, column).map(({ message }) => message)
  const brought = problemsOf(after, column).find(({ message }) => !known.includes(message))
  if (brought) throw new PkError('invalid-input', brought.message, { file: before.path })
}
