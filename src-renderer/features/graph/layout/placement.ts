import { adjacency, type Drawing, type DrawnNode } from '../../../../src-main/subjects/graph/drawing'

export interface Point {
  x: number
  y: number
}

interface Place extends Point {
  pinned?: boolean
  /** When it was last pinned or unpinned, which settles who wins between two tabs. */
  decidedAt?: number
  /** Among groups: the id of its own, in whose circle it is measured, and its radius. */
  group?: string
  r?: number
}

/** Where each node is, by id. */
export type Placement = Map<string, Place>

/** Each kind of picture has its own places. `local` holds only pins, under the ids of the centre and the node. */
export type Placements = Record<'flat' | 'regions' | 'local', Placement>

export const REPULSION = 40
/** About the length of a settled edge. */
export const SPACING = 30
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))

export function pinnedAt({ x, y }: Point, pinned: boolean): Place {
  return { x, y, pinned, decidedAt: Date.now() }
}

export function forgetUnpinned(placement: Placement): void {
  for (const [id, { pinned }] of placement) if (!pinned) placement.delete(id)
}

/** What to store over `saved`, keeping whatever another tab has pinned or unpinned since. */
export function withLaterPins(placement: Placement, saved: Placement): Placement {
  const merged = new Map(placement)
  for (const [id, theirs] of saved) {
    const ours = placement.get(id)
    const isLater = (theirs.decidedAt ?? 0) > (ours?.decidedAt ?? 0)
    if (isLater && (theirs.pinned || ours?.pinned)) merged.set(id, theirs)
  }
  return merged
}

/** A renamed note takes the place that it had. The old entry stays, in case the rename is undone. */
export function followRename({ id, formerIds = [] }: DrawnNode, placement: Placement): void {
  const former = placement.get(formerIds.findLast((formerId) => placement.has(formerId)) ?? '')
  if (former && !placement.has(id)) placement.set(id, former)
}

/** The start of a local graph: the pins that were made in it. */
export function localPlacement(pins: Placement, { id, formerIds = [] }: DrawnNode): Placement {
  const placement: Placement = new Map()
  for (const centre of [...formerIds, id]) {
    for (const [key, place] of pins)
      if (key.startsWith(`${centre}\n`)) placement.set(key.slice(centre.length + 1), place)
  }
  forgetUnpinned(placement)
  return placement
}

export function keepLocalPins(pins: Placement, centreId: string, placement: Placement): void {
  for (const [id, place] of placement) if (place.decidedAt) pins.set(`${centreId}\n${id}`, place)
}

/** Strong gravity spreads a small graph evenly, with room for labels. Weak gravity lets a large one show its clusters. */
export function gravityFor(nodeCount: number): number {
  return Math.min(0.5, 5 / Math.sqrt(nodeCount))
}

/** A point of a Hilbert curve, bent to fill the unit disc: near shares give near points. */
function alongCurve(share: number): Point {
  const side = 1024
  let [x, y, rest] = [0, 0, Math.floor(share * side * side)]
  for (let size = 1; size < side; size *= 2, rest >>= 2) {
    const right = 1 & (rest >> 1)
    const up = 1 & (rest ^ right)
    if (!up) [x, y] = right ? [size - 1 - y, size - 1 - x] : [y, x]
    x += size * right
    y += size * up
  }
  const [u, v] = [(2 * x) / side - 1, (2 * y) / side - 1]
  return { x: u * Math.sqrt(1 - (v * v) / 2), y: v * Math.sqrt(1 - (u * u) / 2) }
}

/** Every node once, each close after a neighbour. */
function neighbourlyOrder(neighbours: number[][]): number[] {
  const order = new Set<number>()
  const expanded = new Set<number>()
  for (const start of neighbours.keys()) {
    const pending = [start]
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (expanded.has(node)) continue
      expanded.add(node)
      order.add(node)
      for (const next of neighbours[node] ?? []) {
        if (order.has(next)) continue
        order.add(next)
        pending.push(next)
      }
    }
  }
  return [...order]
}

/** Gives each node that has no place a first one, beside a placed neighbour if it has any. Returns their ids. */
export function placeNewNodes(drawing: Drawing, placement: Placement): string[] {
  for (const node of drawing.nodes) followRename(node, placement)
  const ids = drawing.nodes.map(({ id }) => id)
  const known = ids.map((id) => placement.get(id))
  if (known.every(Boolean)) return []
  const neighbours = adjacency(drawing)
  // The radius at which gravity balances repulsion, so that the layout need not grow or shrink first.
  const radius = Math.sqrt((REPULSION * (ids.length + 2 * drawing.edges.length)) / gravityFor(ids.length))
  const added: string[] = []
  for (const [rank, node] of neighbourlyOrder(neighbours).entries()) {
    const id = ids[node]
    if (id === undefined || known[node]) continue
    const anchor = neighbours[node]?.map((other) => known[other]).find(Boolean)
    const spot = alongCurve((rank + 0.5) / ids.length)
    const { x, y } = anchor ?? { x: spot.x * radius, y: spot.y * radius }
    const angle = rank * GOLDEN_ANGLE
    placement.set(id, { x: x + (Math.cos(angle) * SPACING) / 2, y: y + (Math.sin(angle) * SPACING) / 2 })
    added.push(id)
  }
  return added
}
