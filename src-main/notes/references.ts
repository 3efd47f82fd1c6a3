import { collapsePath } from '../base/relative-paths'
import { evidencePaths } from './evidence/evidence'
import { stemOf } from './layout'
import type { Note, NoteLink } from './note'
import { fieldsWithRole, type FieldWithRole, type Role } from './schema'
import { possibleIds } from './team/team-schema'

/** The fields of a node that name other nodes. */
export const RELATION_FIELDS = fieldsWithRole('relation')
/** The fields of a session that name nodes. */
export const SESSION_FIELDS = fieldsWithRole('outcome')

export type RelationField = FieldWithRole<'relation'>
export type IdField = FieldWithRole<Role>

export const ID_FIELDS: readonly IdField[] = [...RELATION_FIELDS, ...SESSION_FIELDS, ...fieldsWithRole('origin')]

/** Everything by which a note can be looked up backwards: "which notes name this id, file or folder?" */
const REFERENCE_FIELDS = [
  ...ID_FIELDS,
  'delivered_nodes',
  'link',
  'former_ids',
  'source_evidence',
  'touched_files',
  'path_prefixes',
  'own',
] as const

export type ReferenceField = (typeof REFERENCE_FIELDS)[number]

export function idsIn(note: Note, field: IdField): string[] {
  const value = note[field]
  if (value === null) return []
  if (typeof value === 'string') return [value]
  return Array.isArray(value) ? value : Object.keys(value)
}

/** The name that a link looks for: an id or a file name. */
export function linkName(link: Pick<NoteLink, 'target'>): string {
  return stemOf(link.target)
}

const collapsed = (written: readonly string[]): string[] => written.map((path) => collapsePath(path) ?? path)

export function targetsIn(note: Note, field: ReferenceField): readonly string[] {
  switch (field) {
    case 'delivered_nodes':
    case 'former_ids':
      return note[field]
    case 'own':
      return possibleIds(note.own)
    case 'link':
      return note.links.map(linkName)
    case 'source_evidence':
      return collapsed(evidencePaths(note.source_evidence))
    case 'touched_files':
      return collapsed(note.touched_files)
    case 'path_prefixes':
      return collapsed(note.applies_when.path_prefixes)
    default:
      return idsIn(note, field)
  }
}

export function referencesOf(note: Note): [ReferenceField, string][] {
  const references: [ReferenceField, string][] = []
  for (const field of REFERENCE_FIELDS) for (const target of targetsIn(note, field)) references.push([field, target])
  return references
}
