import type { Problem } from '../../base/problem'
import { citationOf } from '../../notes/evidence/evidence'
import { canonicalKey, type Data } from '../../notes/front-matter/tree'
import type { Note } from '../../notes/note'
import { isFieldName, NOTE_FIELDS, type FieldName } from '../../notes/schema'
import { ownLineKey, teamValues, type TeamField } from '../../notes/team/team-schema'
import type { Column, Columns } from './columns'

/** Null is an empty cell. */
export type Cell = string | number | boolean | string[] | null

export function cellOf(note: Note, column: Column, columns: Columns): Cell {
  if (!isFieldName(column.field)) return asCell(ownValue(note, column, columns))
  const isIdentity = column.field === 'id' || column.field === 'title' || column.field === 'type'
  const isWritten = column.field in note.lines
  // A default is what pk goes by only for a sound note of a type that has the field.
  if (!isWritten && !isIdentity && (note.broken || !columns.fieldOf(note, column))) return null
  const value = builtInValue(note, column.field, column.key)
  return value === NOTE_FIELDS[column.field].default && readingProblems(note, column).length > 0 ? null : asCell(value)
}

export function itemsOf(cell: Cell): string[] {
  return cell === null ? [] : Array.isArray(cell) ? cell : [String(cell)]
}

export function textOf(cell: Cell): string {
  return itemsOf(cell).join(', ')
}

/** Where the note writes the column's field. */
export function lineOfCell({ lines }: Note, { field }: Column): number | undefined {
  return lines[isFieldName(field) ? field : ownLineKey(field)]
}

export function readingProblems(note: Note, column: Column): Problem[] {
  return note.problems.filter(({ line }) => line === lineOfCell(note, column))
}

/** A field that is not pk's, as it is written. */
function writtenValue({ own }: Note, { field }: Column): Data | undefined {
  return Object.entries(own).find(([key]) => canonicalKey(key) === canonicalKey(field))?.[1]
}

/** `written` as the note's schema reads it, or as the other notes of the column suggest. */
export function readAs(written: Data, note: Note, column: Column, columns: Columns): Data | undefined {
  // `noteTypes` gives a field that is not pk's one of a team's kinds.
  const field = { required: false, ...(columns.fieldOf(note, column) ?? column), name: 'value' } as TeamField
  return teamValues({ value: written }, [field]).value
}

function ownValue(note: Note, column: Column, columns: Columns): Data | undefined {
  const written = writtenValue(note, column)
  return written === undefined ? undefined : readAs(written, note, column, columns)
}

function builtInValue(note: Note, field: FieldName, key: string | undefined): Data | undefined {
  switch (field) {
    case 'source_evidence':
      return note.source_evidence.map(citationOf)
    case 'checks':
      return note.checks.map(({ pattern, regex, command }) => pattern ?? regex ?? command ?? '')
    case 'applies_when':
    case 'does_not_apply_when':
      return Object.entries(note[field]).flatMap(([list, items = []]) =>
        key === undefined || list === key ? items : [],
      )
    default:
      return note[field]
  }
}

function asCell(value: Data | undefined): Cell {
  if (value === undefined || value === null || value === '') return null
  if (typeof value !== 'object') return value
  const items = Array.isArray(value)
    ? value.map((item) => textOf(asCell(item)))
    : Object.entries(value).map(([key, item]) => `${key}: ${textOf(asCell(item))}`)
  return items.some(Boolean) ? items.filter(Boolean) : null
}
