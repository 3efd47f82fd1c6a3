import { PkError } from '../../base/errors'
import { FILED_TYPES, isBuiltInType, NOTE_TYPES, type NoteType } from '../../notes/layout'
import { fieldsOfType, type FieldKind } from '../../notes/schema'
import { addedFields, fieldWritten, type TeamField, type TeamSchema } from '../../notes/team/team-schema'
import type { Vault } from '../../notes/vault/vault'
import type { Context } from '../define'
import { builtInField } from './built-in-field'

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

export function requireType(vault: Vault, type: string): void {
  if (!isBuiltInType(type) && !vault.schemaOf(type)) throw new PkError('not-found', `There is no type "${type}".`)
}

/** The types of which a person or an agent can make a note. */
function creatableTypes(vault: Vault): NoteType[] {
  return [...FILED_TYPES, ...vault.schemas.map(({ type }) => type).filter((type) => !isBuiltInType(type))]
}

/** `at` names the input in the message. */
export function requireCreatable(vault: Vault, type: string, at = 'type'): void {
  const known = creatableTypes(vault)
  if (!known.includes(type)) throw new PkError('invalid-input', `${at}: "${type}" is not one of ${known.join(', ')}.`)
}

function infoOf(type: NoteType, schema: TeamSchema | undefined): NoteTypeInfo {
  const builtIn = fieldsOfType(type).map((name): TypeField => {
    const field = builtInField(name)
    const narrowed = fieldWritten(schema?.fields ?? [], name)
    const values = name === 'type' ? [type] : (narrowed?.values ?? field.values)
    return { ...field, values, required: field.required || narrowed?.required === true }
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
