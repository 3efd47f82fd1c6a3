import type { NoteType } from '../../notes/layout'
import type { EdgeType } from '../../notes/vault/edges'

/** Kinds of node that are sent only when asked for. */
export const LAYERS = ['decision', 'session', 'file'] as const
export type Layer = (typeof LAYERS)[number]
/** Kinds of node that come from the sources, and from the paths that rules govern. */
export const STRUCTURE_TYPES = ['passage', 'section', 'source', 'folder'] as const
export type DrawnType = NoteType | Layer | (typeof STRUCTURE_TYPES)[number]

export type Relation =
  | EdgeType
  | 'supersedes'
  | 'conflicts_with'
  | 'duplicate_of'
  | 'adopted'
  | 'rejected'
  | 'proposed'
  | 'recorded_in'
  | 'cites'
  | 'touched'
  | 'links_to'
  | 'contains'
  | 'governs_path'
  /** It would steer an agent, and does not, because one of the two notes is retired. */
  | 'lapsed'

/** What it takes to draw a node. A flag that is false is left out. */
export interface DrawnNode {
  id: string
  type: DrawnType
  title: string
  /** Relative to the project root. */
  path: string
  /** Where a passage, a section or an entry of a memory file starts. */
  line?: number
  /** Sessions that mention it plus the tasks that it was offered for. */
  use?: number
  incubating?: boolean
  recommended?: boolean
  retired?: boolean
  drifted?: boolean
  /** A passage that is never given unasked. */
  unoffered?: boolean
  /** A file that a rule names in its paths. It is drawn whatever the layers. */
  governed?: boolean
  /** It is there only to hold other nodes, and has their type. Without a title, it holds all of that type. */
  scaffold?: boolean
  formerIds?: string[]
}

/** The ends are places in `nodes`, which spares sending each id many times. */
export type DrawnEdge = [from: number, to: number, relation: Relation]

export interface Drawing {
  nodes: DrawnNode[]
  edges: DrawnEdge[]
  /** How many nodes each layer has, whether or not it is included. */
  layerSizes: Record<Layer, number>
  /** For each node, the place of the one that holds it, or -1. Absent from a drawing that has no groups. */
  parents?: number[]
}

/** More nodes than this are drawn in groups. */
const MAX_UNGROUPED = 150
/** A passage's label is a sentence, so it takes the room of several notes. */
const PASSAGE_ROOM = 4

export function isLayer(type: DrawnType): type is Layer {
  return (LAYERS as readonly string[]).includes(type)
}

/** The nodes that pass, and the edges between them. */
export function keepNodes(drawing: Drawing, keep: (node: DrawnNode, index: number) => boolean): Drawing {
  const nodes: DrawnNode[] = []
  const places = drawing.nodes.map((node, index) => (keep(node, index) ? nodes.push(node) - 1 : -1))
  const edges = drawing.edges
    .map(([from, to, relation]): DrawnEdge => [places[from] ?? -1, places[to] ?? -1, relation])
    .filter(([from, to]) => from >= 0 && to >= 0)
  const parents = drawing.parents?.filter((_, index) => places[index] !== -1).map((parent) => places[parent] ?? -1)
  return { ...drawing, nodes, edges, parents }
}

/** The nodes that pass, with the groups that hold them. It is the same drawing if they all do. */
export function keepInGroups(drawing: Drawing, keep: (node: DrawnNode) => boolean): Drawing {
  const kept = new Uint8Array(drawing.nodes.length)
  drawing.nodes.forEach((node, index) => {
    if (node.scaffold || !keep(node)) return
    for (let place = index; place >= 0 && !kept[place]; place = drawing.parents?.[place] ?? -1) kept[place] = 1
  })
  return kept.includes(0) ? keepNodes(drawing, (_node, place) => kept[place] === 1) : drawing
}

export function withoutGroups(drawing: Drawing): Drawing {
  return drawing.parents ? keepNodes({ ...drawing, parents: undefined }, ({ scaffold }) => !scaffold) : drawing
}

/** What the legend lists a node under. A governed file stands with the folders, since no layer hides it. */
export function kindOf({ type, governed }: DrawnNode): DrawnType {
  return governed ? 'folder' : type
}

/** `always` names a node that stays even if its layer is off. If few nodes are left, they lose their groups. */
export function withLayers(drawing: Drawing, layers: readonly Layer[], always?: string): Drawing {
  const off = new Set<DrawnType>(LAYERS.filter((layer) => !layers.includes(layer)))
  const layered = keepInGroups(drawing, (node) => !off.has(kindOf(node)) || node.id === always)
  const roomOf = ({ scaffold, type }: DrawnNode): number => (scaffold ? 0 : type === 'passage' ? PASSAGE_ROOM : 1)
  return layered.nodes.reduce((room, node) => room + roomOf(node), 0) > MAX_UNGROUPED ? layered : withoutGroups(layered)
}

export interface Connection {
  other: DrawnNode
  outgoing: boolean
  relation: Relation
}

/** What an edge says when it is read from its other end, where the other note can say that too. */
const CONVERSE: Partial<Record<Relation, Relation>> = {
  governed_by: 'applies_rule_to',
  applies_rule_to: 'governed_by',
  alternative_to: 'alternative_to',
  conflicts_with: 'conflicts_with',
  lapsed: 'lapsed',
}

/** A node's edges. What both notes say of each other is listed once, as this one says it. */
export function connectionsOf({ nodes, edges }: Drawing, id: string): Connection[] {
  const all = edges.flatMap(([from, to, relation]): Connection[] => {
    const outgoing = nodes[from]?.id === id
    const other = nodes[outgoing ? to : from]
    return other && (outgoing || nodes[to]?.id === id) ? [{ other, outgoing, relation }] : []
  })
  const said = new Set(all.filter(({ outgoing }) => outgoing).map(({ other, relation }) => `${relation} ${other.id}`))
  return all.filter(({ other, outgoing, relation }) => outgoing || !said.has(`${CONVERSE[relation] ?? ''} ${other.id}`))
}

/** For each node, the places of the nodes at the other end of its edges. */
export function adjacency({ nodes, edges }: Drawing): number[][] {
  const neighbours = nodes.map((): number[] => [])
  for (const [from, to] of edges) {
    neighbours[from]?.push(to)
    neighbours[to]?.push(from)
  }
  return neighbours
}

/** What lies within `depth` edges of a node, in either direction. Past `limit`, the farthest are left out. */
export function neighbourhood(
  drawing: Drawing,
  id: string,
  depth: number,
  limit = Infinity,
): Drawing & { omitted: number } {
  const neighbours = adjacency(drawing)
  const centre = drawing.nodes.findIndex((node) => node.id === id)
  const distances = new Map(centre < 0 ? [] : [[centre, 0]])
  for (const [place, distance] of distances) {
    if (distance === depth) break
    for (const next of neighbours[place] ?? []) if (!distances.has(next)) distances.set(next, distance + 1)
  }
  const kept = new Set([...distances.keys()].slice(0, limit))
  const near = keepNodes({ ...drawing, parents: undefined }, (_node, place) => kept.has(place))
  return { ...near, omitted: distances.size - kept.size }
}
