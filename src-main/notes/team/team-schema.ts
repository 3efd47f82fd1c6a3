import { readDate } from '../../base/text/dates'
import { canonicalKey, type Data } from '../front-matter/tree'
import { bareId } from '../ids'
import type { NoteType } from '../layout'
import type { Note } from '../note'
import { BOOLEANS, isFieldName, LIST_SEPARATOR, readNumber, type FieldKind } from '../schema'

/** The keyword that makes a field a relation: a type, a list of types, or `true` for any. */
export const RELATION_KEYWORD = 'x-relation'

/** A property of a team's schema, as far as a form, a table or an agent needs it. */
export interface TeamField {
  name: string
  /** `data` is a shape that only the text can edit. */
  kind: Extract<FieldKind, 'text' | 'enum' | 'number' | 'boolean' | 'date' | 'id' | 'ids' | 'words'> | 'data'
  /** What the value, or each item of a list, is read as. Absent when the schema allows several. */
  scalar?: 'string' | 'number' | 'boolean'
  title?: string
  description?: string
  required: boolean
  values?: string[]
  /** For `id` and `ids`: the types that it may name. Empty for any. */
  targets?: NoteType[]
  /** What a new note starts with. */
  default?: Data
}

/** One file of `schemas/`. */
export interface TeamSchema {
  type: NoteType
  /** Relative to the project root. */
  path: string
  title?: string
  plural?: string
  description?: string
  /** In the file's order. It includes those of pk's own fields that the schema narrows or requires. */
  fields: TeamField[]
  /** Null when the file is broken. Its type still exists then, and nothing is checked. */
  text: string | null
}

/** One id that a field of a note names. */
export interface Relation {
  field: string
  kind: FieldKind
  id: string
  /** Empty for any type. */
  targets: readonly NoteType[]
  line: number
}

/** Where `Note.lines` keeps the line of a team's field, or of the item with this index. */
export function ownLineKey(field: string, index?: number | string): string {
  return `own/${canonicalKey(field)}${index === undefined ? '' : `/${index}`}`
}

/** The fields that the schema adds. pk's own keep their meaning, whatever it says of them. */
export function addedFields(schema: TeamSchema | undefined): TeamField[] {
  return schema?.fields.filter(({ name }) => !isFieldName(canonicalKey(name))) ?? []
}

/** The field that a written key stands for: `Review-Date` is `review_date`. */
export function fieldWritten<Field extends { name: string }>(fields: readonly Field[], key: string): Field | undefined {
  return fields.find(({ name }) => canonicalKey(name) === canonicalKey(key))
}

/** A note's `own` values under the schema's names and with its types. What does not fit stays as it is written. */
export function teamValues(own: Note['own'], fields: readonly TeamField[]): Record<string, Data> {
  return Object.fromEntries(
    Object.entries(own).map(([key, value]) => {
      const field = fieldWritten(fields, key)
      return field ? [field.name, valueOf(field, value)] : [key, value]
    }),
  )
}

export function teamRelations(note: Note, schema: TeamSchema | undefined): Relation[] {
  const fields = addedFields(schema).filter(({ targets }) => targets)
  if (fields.length === 0) return []
  const values = teamValues(note.own, fields)
  return fields.flatMap(({ name, kind, targets = [] }) =>
    [values[name]].flat().flatMap((id, index): Relation[] => {
      const line = note.lines[ownLineKey(name, index)] ?? note.lines[ownLineKey(name)] ?? 1
      return typeof id === 'string' && id
        ? [{ field: name, kind: kind === 'id' ? kind : 'ids', id, targets, line }]
        : []
    }),
  )
}

/** Whatever among a note's `own` values a schema could make a relation, so that the index need not know the schemas. */
export function possibleIds(own: Note['own']): string[] {
  return Object.values(own)
    .flatMap((value) => (Array.isArray(value) ? value : itemsOf(value)))
    .flatMap((item) => (isScalar(item) ? bareId(String(item)) : []))
    .filter((id) => /^\S{1,200}$/.test(id))
}

/** A note's `own` values as words, for search. */
export function ownWords(value: Data | undefined): string[] {
  return isScalar(value) ? [String(value)] : Object.values(value ?? {}).flatMap(ownWords)
}

const isScalar = (value: Data | undefined): value is string | number | boolean =>
  value !== undefined && typeof value !== 'object'

function itemsOf(value: Data): Data[] {
  if (typeof value !== 'string' || /^\[\[[^\]]*\]\]$/.test(value)) return [value]
  return value.split(LIST_SEPARATOR).flatMap((item) => item.trim() || [])
}

function valueOf(field: TeamField, value: Data): Data {
  if (field.kind !== 'ids' && field.kind !== 'words') return scalarOf(field, value)
  const items = isScalar(value) ? itemsOf(value) : value
  return Array.isArray(items) ? items.map((item) => scalarOf(field, item)) : items
}

function scalarOf({ kind, scalar, targets }: TeamField, value: Data): Data {
  if (!isScalar(value)) return value
  const text = String(value)
  if (targets) return bareId(text)
  const day = kind === 'date' ? readDate(text) : undefined
  if (day && 'date' in day) return day.date
  if (scalar === 'number') {
    const number = readNumber(text)
    // A longer one would come out with other digits.
    return number !== undefined && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : value
  }
  if (scalar === 'boolean') return BOOLEANS.get(text.toLowerCase()) ?? value
  return scalar ? text : value
}
