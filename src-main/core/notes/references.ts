import { evidencePaths } from '../evidence/evidence'
import { collapsePath } from '../evidence/policy'
import { stemOf } from './layout'
import type { Note, NoteLink } from './note'

/** The fields of a node that name other nodes. */
export const RELATION_FIELDS = [
  'practice',
  'option_ids',
  'contexts',
  'constraints',
  'rules',
  'alternatives',
  'applies_to',
  'adopted_rules',
  'preferred_options',
  'conflicts_with',
  'supersedes',
  'superseded_by',
  'duplicate_of',
] as const
export const SESSION_FIELDS = ['derived_nodes', 'adopted_nodes', 'rejected_nodes'] as const

export type RelationField = (typeof RELATION_FIELDS)[number]
export type IdField = RelationField | (typeof SESSION_FIELDS)[number] | 'session_refs'

/** Everything by which a note can be looked up backwards: "which notes name this id, file or folder?" */
export type ReferenceField =
  IdField | 'delivered_nodes' | 'link' | 'former_ids' | 'source_evidence' | 'touched_files' | 'path_prefixes'

export const ID_FIELDS: readonly IdField[] = [...RELATION_FIELDS, ...SESSION_FIELDS, 'session_refs']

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

export function referencesOf(note: Note): [ReferenceField, string][] {
  const pairs = (field: ReferenceField, targets: readonly string[]): [ReferenceField, string][] =>
    targets.map((target) => [field, target])
  const paths = (written: readonly string[]): string[] => written.map((path) => collapsePath(path) ?? path)
  return [
    ...ID_FIELDS.flatMap((field) => pairs(field, idsIn(note, field))),
    ...pairs('delivered_nodes', note.delivered_nodes),
    ...pairs('link', note.links.map(linkName)),
    ...pairs('former_ids', note.former_ids),
    ...pairs('source_evidence', paths(evidencePaths(note.source_evidence))),
    ...pairs('touched_files', paths(note.touched_files)),
    ...pairs('path_prefixes', paths(note.applies_when.path_prefixes)),
  ]
}
