import { compareIds } from '../../../base/text/order'
import { lineOf, type Note } from '../../../notes/note'
import { idsIn, RELATION_FIELDS, SESSION_FIELDS } from '../../../notes/references'
import { NOTE_FIELDS } from '../../../notes/schema'
import type { Relation } from '../../../notes/team/team-schema'
import { fold, laterDuplicates, type DuplicateReason } from '../../../notes/vault/duplicates'
import type { KeysOf } from '../../../notes/vault/note-groups'
import { isRetired } from '../../../notes/vault/ranking'
import { isBrokenNote, repointing, withIdInAnyCase } from '../names'
import { removingRelation } from '../removals'
import { when, type Finding, type LintFacts, type LintRule } from '../rule'

const isActive = (note: Note): boolean => note.maturity === 'stable' && !isRetired(note)

function eachRelation(
  note: Note,
  { vault }: LintFacts,
  check: (relation: Relation, all: Relation[]) => Omit<Finding, 'line'> | undefined,
): Finding[] {
  const relations = vault.teamRelations(note)
  for (const field of note.type === 'session' ? SESSION_FIELDS : RELATION_FIELDS) {
    const { kind, targets = [] } = NOTE_FIELDS[field]
    for (const id of idsIn(note, field)) relations.push({ field, kind, id, targets, line: lineOf(note, field, id) })
  }
  return relations.flatMap((relation) => {
    const finding = check(relation, relations)
    return finding ? { line: relation.line, ...finding, field: relation.field, linked_node_id: relation.id } : []
  })
}

export const danglingRelation: LintRule = {
  code: 'dangling-relation',
  severity: 'warning',
  on: 'every-note',
  repairs: true,
  check: (note, facts) =>
    eachRelation(note, facts, (relation, all) => {
      const { field, id } = relation
      if (facts.vault.note(id) || isBrokenNote(facts, id)) return undefined
      if (note.type === 'option' && field === 'practice') return undefined
      if (note.type === 'session' && facts.vault.nodeOnceNamed(id)) return undefined
      const { meant, repair } = repointing(facts, note, relation, all)
      const message = `"${field}" names "${id}", which does not exist.${meant ? ` Did you mean "${meant.id}"?` : ''}`
      return { message, repair, removal: removingRelation(relation) }
    }),
}

export const wrongRelationType: LintRule = {
  code: 'wrong-relation-type',
  severity: 'warning',
  on: 'every-note',
  check: (note, facts) =>
    eachRelation(note, facts, (relation) => {
      const { field, id, targets } = relation
      const target = facts.vault.note(id)
      if (!target || target.broken || targets.length === 0 || targets.includes(target.type)) return undefined
      const message = `"${field}" names the ${target.type} "${id}", but takes only: ${targets.join(', ')}.`
      return { message, removal: removingRelation(relation) }
    }),
}

export const duplicateId: LintRule = {
  code: 'duplicate-id',
  severity: 'error',
  on: 'every-note',
  check: (note, facts) => {
    const other = withIdInAnyCase(facts, note.id).find(({ path, broken }) => path !== note.path && !broken)
    if (!other) return []
    const message =
      other.id === note.id
        ? `${other.path} has the id "${note.id}" too, and only one of them is used.`
        : `${other.path} has the id "${other.id}". Windows and macOS cannot keep ids apart by letter case.`
    return when(true, note, 'id', message, { other_file: other.path })
  },
}

const DUPLICATE_SIGNS: Record<DuplicateReason, [field: string, sign: string]> = {
  'same-title': ['title', 'the same title'],
  'same-summary': ['summary', 'the same summary'],
  'high-keyword-overlap': ['keywords', 'nearly the same keywords'],
}

export const possibleDuplicate: LintRule = {
  code: 'possible-duplicate-node',
  severity: 'warning',
  check: (note, { vault, groups }) =>
    laterDuplicates(vault, groups, note).map(({ other, reason }) => {
      const [field, sign] = DUPLICATE_SIGNS[reason]
      const message = `"${other.id}" has ${sign}, and may be a duplicate.`
      return { line: lineOf(note, field), message, duplicate_node_id: other.id, duplicate_reason: reason }
    }),
}

export const conflictingRules: LintRule = {
  code: 'wiki-active-conflicting-rules',
  severity: 'warning',
  check: (note, { vault }) =>
    (note.type === 'rule' && isActive(note) ? note.conflicts_with : []).flatMap((id) => {
      const other = vault.node(id)
      if (other?.type !== 'rule' || other === note || !isActive(other)) return []
      if (other.conflicts_with.includes(note.id) && compareIds(id, note.id) < 0) return []
      const message = `It conflicts with "${id}", and both rules are in force. Archive or supersede one.`
      return [{ line: lineOf(note, 'conflicts_with', id), message, conflicting_node_id: id }]
    }),
}

const byScope: KeysOf = (note) =>
  note.type === 'practice' && note.scope && !note.broken && isActive(note) ? [fold(note.scope)].filter(Boolean) : []

function othersInScope(note: Note, { vault, groups }: LintFacts): Note[] {
  const sharing = byScope(note).map((scope) => groups.get(byScope, scope))[0] ?? []
  const counts = (other: Note): boolean => vault.node(other.id) === other
  return sharing.find(counts) === note ? sharing.filter(counts).slice(1) : []
}

export const sharedScope: LintRule = {
  code: 'wiki-duplicate-practice-scope',
  severity: 'warning',
  check: (note, facts) =>
    othersInScope(note, facts).map(({ id }) => ({
      line: lineOf(note, 'scope'),
      message: `The practice "${id}" has the same scope. Merge the two, or narrow one.`,
      duplicate_node_id: id,
      scope: note.scope ?? '',
    })),
}
