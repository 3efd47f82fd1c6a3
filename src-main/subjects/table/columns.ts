import { unique } from '../../base/text/order'
import { canonicalKey, type Data } from '../../notes/front-matter/tree'
import type { Note } from '../../notes/note'
import { isActionKey, isFieldName, NOTE_FIELDS } from '../../notes/schema'
import type { Vault } from '../../notes/vault/vault'
import type { Project } from '../../project/project'
import { noteTypes, type TypeField } from '../schemas/note-types'

export interface Column extends Pick<TypeField, 'kind' | 'title' | 'values' | 'targets'> {
  /** As a view names it: the field, or `field.key` for one list of a mapping such as `applies_when`. */
  name: string
  field: string
  key?: string
  isBuiltIn?: boolean
  isList?: boolean
  /** `text` is for a shape that only the note's own text can change, and for what pk writes itself. */
  editedBy: 'cell' | 'decision' | 'rename' | 'text'
}

/** A decision also moves the file and records who made it, which writing the field would not. */
const DECIDED = ['status', 'maturity', 'review_status', 'last_verified_at']
/** Another type means another folder, and a successor is a decision about two notes. */
const IN_TEXT = ['type', 'superseded_by']
const LIST_KINDS: Column['kind'][] = ['ids', 'words', 'literals', 'paths']
const SHAPED_KINDS: Column['kind'][] = ['evidence', 'applicability', 'scores', 'checks', 'data']

/** The fields of every type of note, and any other key that a note has. */
export class Columns {
  readonly all: Column[]
  private readonly byKey: Map<string, Column>
  private readonly fieldsByType: Map<string, Map<string, TypeField>>

  constructor(project: Project) {
    const { types } = noteTypes({ project })
    const keyOf = ({ name }: { name: string }): string => canonicalKey(name)
    this.fieldsByType = new Map(
      types.map(({ type, fields }) => [type, new Map(fields.map((one) => [keyOf(one), one]))]),
    )
    const declared = Map.groupBy(
      types.flatMap(({ fields }) => fields),
      keyOf,
    )
    const others = [...otherKeys(project.vault.notes())].filter(([key]) => !declared.has(key))
    this.all = [
      ...[...declared.values()].flatMap((fields) => declaredColumns(fields, [...this.fieldsByType.keys()])),
      ...others.map(([, written]) => inferredColumn(written)),
    ]
    this.byKey = new Map(this.all.map((column) => [keyOf(column), column]))
  }

  /** A name that no type and no note has is a column of text, and empty. */
  get(name: string): Column {
    const key = canonicalKey(name)
    // `applies_when` has a column for each of its lists, and as a whole is only shown.
    const other: Column = isFieldName(key)
      ? { name, field: key, kind: 'data', editedBy: 'text' }
      : { name, field: name, kind: 'text', editedBy: 'cell' }
    return { ...(this.byKey.get(key) ?? other), name }
  }

  /** The column's field as this note's type defines it, if it does. */
  fieldOf(note: Note, { field }: Column): TypeField | undefined {
    return this.fieldsByType.get(note.type)?.get(canonicalKey(field))
  }

  isDeclared({ field }: Column): boolean {
    return [...this.fieldsByType.values()].some((fields) => fields.has(canonicalKey(field)))
  }
}

const known = new WeakMap<Vault, Columns>()

export function columnsOf(project: Project): Columns {
  const columns = known.get(project.vault) ?? new Columns(project)
  known.set(project.vault, columns)
  return columns
}

/** `fields` are one field, as each type that has it defines it. */
function declaredColumns(fields: TypeField[], allTypes: string[]): Column[] {
  const [first] = fields
  if (!first) return []
  const { name, title, origin, managed } = first
  const kind = fields.every((other) => other.kind === first.kind) ? first.kind : 'data'
  const targets = first.targets && unique(fields.flatMap((field) => field.targets ?? []))
  const column: Column = {
    name,
    field: name,
    kind,
    title,
    values: fields.every(({ values }) => values) ? unique(fields.flatMap(({ values = [] }) => values)) : undefined,
    targets: targets?.length === 0 ? allTypes : targets,
    isBuiltIn: origin === 'built-in',
    isList: LIST_KINDS.includes(kind),
    editedBy: managed || SHAPED_KINDS.includes(kind) ? 'text' : editorOf(name),
  }
  const lists = isFieldName(name) ? NOTE_FIELDS[name].lists : undefined
  return (
    lists?.map((key) => ({
      ...column,
      name: `${name}.${key}`,
      key,
      kind: isActionKey(key) ? 'literals' : key === 'path_prefixes' ? 'paths' : 'words',
      isList: true,
      editedBy: 'cell',
    })) ?? [column]
  )
}

function editorOf(name: string): Column['editedBy'] {
  if (name === 'id') return 'rename'
  return DECIDED.includes(name) ? 'decision' : IN_TEXT.includes(name) ? 'text' : 'cell'
}

interface Written {
  name: string
  values: Data[]
}

function otherKeys(notes: Note[]): Map<string, Written> {
  const keys = new Map<string, Written>()
  for (const [name, value] of notes.flatMap(({ own }) => Object.entries(own))) {
    const written = keys.get(canonicalKey(name)) ?? { name, values: [] }
    keys.set(canonicalKey(name), written)
    written.values.push(value)
  }
  return keys
}

function inferredColumn({ name, values }: Written): Column {
  const kind = kindOf(values)
  return { name, field: name, kind, isList: kind === 'words', editedBy: kind === 'data' ? 'text' : 'cell' }
}

function kindOf(values: Data[]): Column['kind'] {
  if (values.flat().some((value) => typeof value === 'object' && value !== null)) return 'data'
  if (values.some(Array.isArray)) return 'words'
  if (values.every((value) => typeof value === 'number')) return 'number'
  if (values.every((value) => typeof value === 'boolean')) return 'boolean'
  return values.every((value) => typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value)) ? 'date' : 'text'
}
