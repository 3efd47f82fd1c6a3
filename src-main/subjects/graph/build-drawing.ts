import { stemOf } from '../../notes/layout'
import { findWikiLinks } from '../../notes/markdown'
import type { Note } from '../../notes/note'
import { referencesOf, type ReferenceField } from '../../notes/references'
import { edgesOf } from '../../notes/vault/edges'
import { isRetired, rankOptions } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import { isLayer, kindOf, type Drawing, type DrawnEdge, type DrawnNode, type Relation } from './drawing'
import { withGroups } from './groups'
import { fileNode, structureOf, type Governance, type StatedEdge } from './structure'

/** A decision or a journal entry. */
interface MemoryEntry {
  id: string
  title: string
  path: string
  line: number
  text: string
  supersedes?: string[]
}

export interface Memory {
  decisions: MemoryEntry[]
  journal: MemoryEntry[]
}

/** The references that are drawn besides the vault's own edges. */
const RELATIONS: Partial<Record<ReferenceField, Relation>> = {
  option_ids: 'has_option',
  supersedes: 'supersedes',
  conflicts_with: 'conflicts_with',
  duplicate_of: 'duplicate_of',
  adopted_nodes: 'adopted',
  rejected_nodes: 'rejected',
  derived_nodes: 'proposed',
  session_refs: 'recorded_in',
}
const FILE_RELATIONS: Partial<Record<ReferenceField, Relation>> = { source_evidence: 'cites', touched_files: 'touched' }
/** These say only that two notes are related, so any other edge between the two replaces them. */
const VAGUE: Relation[] = ['recorded_in', 'links_to']
/** These hold only while both notes are in use. */
const STEERING: Relation[] = [
  'blocked_by',
  'applies_to',
  'limited_by',
  'governed_by',
  'applies_rule_to',
  'adopts_rule',
  'prefers_option',
  'conflicts_with',
  'governs_path',
]

function drawnNote(vault: Vault, note: Note, recommended: Set<string | undefined>): DrawnNode {
  const { id, type, title, path } = note
  const usage = vault.usage(note)
  const use = usage.session_mentions + usage.preflight_hits
  return {
    id,
    type,
    title: title || id,
    path,
    ...(use > 0 && { use }),
    ...(note.maturity === 'incubating' && { incubating: true }),
    ...(recommended.has(id) && { recommended: true }),
    ...(isRetired(note) && { retired: true }),
    ...(note.former_ids.length > 0 && { formerIds: note.former_ids }),
  }
}

/** Everything that the graph can show, with every layer. Broken notes are drawn, so that they can be found. */
export function buildDrawing(vault: Vault, { decisions, journal }: Memory, governance: Governance): Drawing {
  const notes = vault.notes().filter((note) => vault.note(note.id) === note)
  const recommended = new Set(vault.ofType('practice').map((practice) => rankOptions(vault, practice).recommended?.id))
  const superseded = new Set(decisions.flatMap((decision) => decision.supersedes ?? []))

  const nodes: DrawnNode[] = []
  const places = new Map<string, number>()
  const add = (node: DrawnNode): void => {
    if (!places.has(node.id)) places.set(node.id, nodes.push(node) - 1)
  }
  for (const note of notes) add(drawnNote(vault, note, recommended))
  for (const { id, title, path, line } of decisions) {
    add({ id, type: 'decision', title, path, line, ...(superseded.has(id) && { retired: true }) })
  }
  for (const { id, title, path, line } of journal) add({ id, type: 'session', title: title || id, path, line })
  const structure = structureOf(notes, governance)
  for (const node of structure.nodes) add(node)

  const otherNames = new Map(
    notes.flatMap((note) => [stemOf(note.path), ...note.former_ids].map((name) => [name, note.id] as const)),
  )
  const stated = edgesOf(vault)
    .map(({ from, to, type }): StatedEdge => [from, to, type])
    .concat(structure.edges)
  for (const note of notes) {
    if (note.superseded_by) stated.push([note.superseded_by, note.id, 'supersedes'])
    for (const [field, target] of referencesOf(note)) {
      const [toNote, toFile] = [field === 'link' ? 'links_to' : RELATIONS[field], FILE_RELATIONS[field]]
      if (toNote) stated.push([note.id, target, toNote])
      if (!toFile) continue
      const isFolder = places.has(`folder:${target}`)
      if (!isFolder) add(fileNode(target))
      stated.push([note.id, `${isFolder ? 'folder' : 'file'}:${target}`, toFile])
    }
  }
  for (const { id, text, supersedes = [] } of [...decisions, ...journal]) {
    for (const other of supersedes) stated.push([id, other, 'supersedes'])
    for (const { target } of findWikiLinks(text)) stated.push([id, stemOf(target), 'links_to'])
  }

  const layerSizes = { decision: 0, session: 0, file: 0 }
  for (const type of nodes.map(kindOf)) if (isLayer(type)) layerSizes[type]++
  const placeOf = (name: string): number | undefined => places.get(name) ?? places.get(otherNames.get(name) ?? '')
  const edges = distinctEdges(stated, placeOf).map(([from, to, relation]): DrawnEdge => {
    const hasLapsed = STEERING.includes(relation) && (nodes[from]?.retired ?? nodes[to]?.retired)
    return [from, to, hasLapsed ? 'lapsed' : relation]
  })
  return withGroups({ nodes, edges, layerSizes })
}

/** At most one edge from one node to another, and none to itself or to nothing. */
function distinctEdges(stated: StatedEdge[], placeOf: (name: string) => number | undefined): DrawnEdge[] {
  const edges = new Map<string, DrawnEdge>()
  for (const vague of [false, true]) {
    for (const [source, target, relation] of stated) {
      if (VAGUE.includes(relation) !== vague) continue
      const [from, to] = [placeOf(source), placeOf(target)]
      if (from === undefined || to === undefined || from === to) continue
      if (edges.has(`${from} ${to}`) || (vague && edges.has(`${to} ${from}`))) continue
      edges.set(`${from} ${to}`, [from, to, relation])
    }
  }
  return [...edges.values()]
}
