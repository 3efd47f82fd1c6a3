import { compareIds, unique } from '../../base/text/order'
import { isNode, type NoteType } from '../layout'
import type { Note } from '../note'
import { idsIn, RELATION_FIELDS, type RelationField } from '../references'
import type { Vault } from './vault'

const EDGE_TYPES = {
  option: { practice: 'has_option', alternatives: 'alternative_to', constraints: 'blocked_by' },
  practice: { contexts: 'applies_to', constraints: 'limited_by', rules: 'governed_by' },
  rule: { applies_to: 'applies_rule_to' },
  project_profile: { adopted_rules: 'adopts_rule', preferred_options: 'prefers_option' },
} as const

type ValueOf<T> = T extends unknown ? T[keyof T] : never
/** `relates_to` comes from a relation of the team's schema. */
export type EdgeType = ValueOf<ValueOf<typeof EDGE_TYPES>> | 'relates_to'

export interface Edge {
  id: string
  type: EdgeType
  from: string
  to: string
}

/** The edges that one node declares. A reference to no node makes none. */
function edgesDeclaredBy(vault: Vault, node: Note): Edge[] {
  const byType: Partial<Record<NoteType, Partial<Record<RelationField, EdgeType>>>> = EDGE_TYPES
  const builtIn = Object.entries(byType[node.type] ?? {}).flatMap(([field, type]) =>
    idsIn(node, field as RelationField)
      .filter((id) => vault.node(id))
      .map((other) => {
        const [from, to] = type === 'has_option' ? [other, node.id] : [node.id, other]
        return { id: `${type}:${from}->${to}`, type, from, to }
      }),
  )
  const related = unique(vault.teamRelations(node).map(({ id }) => id)).filter((id) => vault.node(id))
  const type = 'relates_to'
  return [...builtIn, ...related.map((to): Edge => ({ id: `${type}:${node.id}->${to}`, type, from: node.id, to }))]
}

export function edgesOf(vault: Vault): Edge[] {
  return vault.nodes().flatMap((node) => edgesDeclaredBy(vault, node))
}

/** The nodes at the other end of any edge, sorted. */
export function neighbourIds(vault: Vault, node: Note): string[] {
  const naming = RELATION_FIELDS.flatMap((field) => vault.referring(field, node.id))
  const outgoing = edgesDeclaredBy(vault, node).map(({ from, to }) => (from === node.id ? to : from))
  const declaresEdge = (other: Note): boolean =>
    Object.keys((EDGE_TYPES as Partial<Record<NoteType, object>>)[other.type] ?? {}).some((field) =>
      idsIn(other, field as RelationField).includes(node.id),
    )
  return unique([
    ...outgoing,
    ...vault
      .relatingTo(node.id)
      .filter(isNode)
      .map(({ id }) => id),
    ...unique(naming)
      .filter(declaresEdge)
      .map(({ id }) => id),
  ]).sort(compareIds)
}
