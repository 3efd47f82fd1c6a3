import { FILED_TYPES, isBuiltInType, NOTE_TYPES, type NoteType } from '../../notes/layout'
import { fieldsOfType, NOTE_FIELDS, type FieldKind } from '../../notes/schema'
import { addedFields, fieldWritten, type TeamField, type TeamSchema } from '../../notes/team/team-schema'
import type { Context } from '../define'

export interface TypeField extends Omit<TeamField, 'kind'> {
  kind: FieldKind | 'data'
  /** A team's field is among a note's `own` values: read it with `teamValues`. */
  origin: 'built-in' | 'team'
  /** Written by pk's own actions. */
  managed?: boolean
}

export interface NoteTypeInfo {
  type: NoteType
  origin: 'built-in' | 'team'
  /** Relative to the vault. Null for the profile, which is one file. */
  folder: string | null
  /** The schema's, or else the type's name. The studio has its own words for built-in types. */
  title: string
  plural?: string
  description?: string
  /** Whether a person can make a note of it. */
  creatable: boolean
  /** The schema's file, relative to the project root. */
  schema: { path: string; broken: boolean } | null
  fields: TypeField[]
}

/** Built-in types first, then the team's by name. */
export function noteTypes({ project: { vault } }: Pick<Context, 'project'>): { types: NoteTypeInfo[] } {
  const teamTypes = vault.schemas.map(({ type }) => type).filter((type) => !isBuiltInType(type))
  return { types: [...NOTE_TYPES, ...teamTypes].map((type) => infoOf(type, vault.schemaOf(type))) }
}

function infoOf(type: NoteType, schema: TeamSchema | undefined): NoteTypeInfo {
  const builtIn = fieldsOfType(type).map((name): TypeField => {
    const { kind, values, targets, managed } = NOTE_FIELDS[name]
    const narrowed = fieldWritten(schema?.fields ?? [], name)
    return {
      name,
      kind,
      origin: 'built-in',
      required: name === 'id' || name === 'type' || narrowed?.required === true,
      values: name === 'type' ? [type] : (narrowed?.values ?? (values && [...values])),
      targets: targets && [...targets],
      managed,
    }
  })
  return {
    type,
    origin: isBuiltInType(type) ? 'built-in' : 'team',
    folder: type === 'project_profile' ? null : `${type}s`,
    title: schema?.title ?? type,
    plural: schema?.plural,
    description: schema?.description,
    creatable: !isBuiltInType(type) || FILED_TYPES.some((filed) => filed === type),
    schema: schema ? { path: schema.path, broken: schema.text === null } : null,
    fields: [...builtIn, ...addedFields(schema).map((field): TypeField => ({ ...field, origin: 'team' }))],
  }
}
