import { packEnclose, packSiblings } from 'd3-hierarchy'
import { followRename, GOLDEN_ANGLE, pinnedAt, type Placement, type Point } from '../layout/placement'
import type { Circle } from '../scene/viewport'
import { TOP, type Tree } from './tree'

const WHOLE: Circle = { x: 0, y: 0, r: 1 }
/** Windows are wide, and the gaps give room to edges and labels. */
const TOP_ASPECT = 1.55
/** The rest of a group's radius is for its label. */
const FILLED = 0.94
const GAP = 0.09
/** Beside the largest of a group, so that one note among thousands can still be seen. */
const SMALLEST = 0.24
const IN_FIRST_RING = 9
const SPOTS_TRIED = 300

/**
 * Packs each group's members into its circle when they are first asked for, so a closed group costs nothing.
 * Places are kept as shares of the group's circle. A newcomer takes a free spot, and moves the others only if there is none.
 */
export class Circles {
  private readonly known = new Map<number, Circle>()

  /** `onPlaced` is called when `placement` has gained something. */
  constructor(
    private readonly tree: Tree,
    private readonly placement: Placement,
    private readonly onPlaced: () => void,
  ) {}

  of(place: number): Circle {
    if (place === TOP) return WHOLE
    if (!this.known.has(place)) this.arrange(this.tree.parentOf(place))
    return this.known.get(place) ?? WHOLE
  }

  /** A node cannot be dragged out of its group. */
  pin(place: number, to: Point, pinned = true): void {
    const group = this.tree.parentOf(place)
    const outer = this.of(group)
    const [x, y] = [(to.x - outer.x) / outer.r, (to.y - outer.y) / outer.r]
    const beyond = group === TOP ? 1 : Math.max(1, Math.hypot(x, y) / FILLED)
    const seat = { group: this.idOf(group), r: this.of(place).r / outer.r }
    this.placement.set(this.idOf(place), { ...seat, ...pinnedAt({ x: x / beyond, y: y / beyond }, pinned) })
    this.known.delete(place)
  }

  private idOf(place: number): string {
    return this.tree.drawing.nodes[place]?.id ?? ''
  }

  private arrange(place: number): void {
    const { tree, placement } = this
    const group = this.idOf(place)
    const members = tree.sortedMembersOf(place)
    const wanted = members.map((member) => (tree.isGroup(member) ? 1.2 * tree.sizeOf(member) ** 0.42 : 1))
    const least = SMALLEST * Math.max(...wanted)
    const seats = members.map((member, n): Seat => {
      const node = tree.drawing.nodes[member]
      if (node) followRename(node, placement)
      const saved = placement.get(this.idOf(member))
      const circle = saved?.group === group && saved.r ? { x: saved.x, y: saved.y, r: saved.r } : undefined
      return { member, wanted: Math.max(least, wanted[n] ?? 1), circle, pinned: !!circle && !!saved?.pinned }
    })
    if (seats.some(({ circle }) => !circle)) {
      if (!seatNewcomers(seats, place === TOP)) pack(seats, place === TOP)
      for (const { member, circle, pinned } of seats) {
        if (circle && !pinned) placement.set(this.idOf(member), { ...circle, group })
      }
      this.onPlaced()
    }
    const outer = this.of(place)
    for (const { member, circle: { x, y, r } = WHOLE } of seats) {
      this.known.set(member, { x: outer.x + x * outer.r, y: outer.y + y * outer.r, r: r * outer.r })
    }
  }
}

interface Seat {
  member: number
  /** Its radius, beside the others'. */
  wanted: number
  circle: Circle | undefined
  pinned: boolean
}

/** Equal circles, the first in the middle and the others in rings. Packed, they would stand in rows, label on label. */
function inRings(count: number): Circle[] {
  const circles = [{ x: 0, y: 0, r: 1 }]
  let rings = 1
  while ((IN_FIRST_RING * rings * (rings + 1)) / 2 < count - 1) rings++
  for (let ring = 1, radius = 0; ring <= rings; ring++) {
    const seats = 1 + Math.round(((count - 1) * ring * (ring + 1)) / (rings * (rings + 1))) - circles.length
    radius = Math.max(radius + 2, 1 / Math.sin(Math.PI / seats))
    for (let seat = 0; seat < seats; seat++) {
      const angle = (2 * Math.PI * (seat + ring / 4)) / seats
      circles.push({ x: radius * Math.sin(angle), y: -radius * Math.cos(angle), r: 1 })
    }
  }
  return circles
}

function pack(seats: Seat[], isTop: boolean): void {
  const areEqual = seats.length > 5 && seats.every(({ wanted }) => wanted === seats[0]?.wanted)
  const packed = areEqual ? inRings(seats.length) : packSiblings(seats.map(({ wanted }) => ({ r: wanted })))
  const around = packEnclose(packed)
  const scale = (seats.length === 1 ? 0.8 : FILLED) / around.r
  const span = (axis: keyof Point): number =>
    Math.max(...packed.map((one) => one[axis] + one.r)) - Math.min(...packed.map((one) => one[axis] - one.r))
  const stretch = isTop ? Math.max(1.1, (TOP_ASPECT * span('y')) / span('x')) : 1
  for (const [n, { x, y, r }] of packed.entries()) {
    const seat = seats[n]
    if (!seat || seat.pinned) continue
    seat.circle = { x: (x - around.x) * scale * stretch, y: (y - around.y) * scale, r: r * scale * (1 - GAP) }
  }
}

/** False if they are too many, or one finds no room. The top level has no rim, so there it is found outside. */
function seatNewcomers(seats: Seat[], isTop: boolean): boolean {
  const model = seats.find(({ circle, pinned }) => circle && !pinned)
  const newcomers = seats.filter(({ circle }) => !circle)
  if (!model?.circle || newcomers.length > seats.length / 3) return false
  for (const seat of newcomers) {
    const r = (model.circle.r * seat.wanted) / model.wanted
    let best: Circle = { x: 0, y: 0, r: 0 }
    for (let n = 0; n < SPOTS_TRIED && best.r < r; n++) {
      const distance = Math.sqrt(n / SPOTS_TRIED) * (isTop ? 2.5 : 1)
      const [x, y] = [Math.cos(n * GOLDEN_ANGLE) * distance, Math.sin(n * GOLDEN_ANGLE) * distance]
      const room = seats.reduce(
        (least, { circle }) => (circle ? Math.min(least, Math.hypot(circle.x - x, circle.y - y) - circle.r) : least),
        isTop ? Infinity : 1 - distance,
      )
      if (room > best.r) best = { x, y, r: Math.min(r, room) }
    }
    if (best.r < 0.4 * r) return false
    seat.circle = best
  }
  return true
}
