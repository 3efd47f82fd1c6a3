import type { Drawing } from '../../../../src-main/subjects/graph/drawing'

/** The place of what holds the top level. */
export const TOP = -1
/** So few nodes, as a filter leaves, are shown with their groups open. */
export const FEW = 30

/** A drawing's groups, read downwards. Nodes are named by their places. */
export class Tree {
  private readonly members = new Map<number, number[]>()
  private readonly sizes = new Map<number, number>()

  constructor(readonly drawing: Drawing) {
    for (let place = 0; place < drawing.nodes.length; place++) {
      const parent = this.parentOf(place)
      const members = this.members.get(parent)
      if (members) members.push(place)
      else this.members.set(parent, [place])
    }
  }

  parentOf(place: number): number {
    return this.drawing.parents?.[place] ?? TOP
  }

  membersOf(place: number): number[] {
    return this.members.get(place) ?? []
  }

  isGroup(place: number): boolean {
    return this.members.has(place)
  }

  /** How many nodes it holds at any depth, not counting groups. */
  sizeOf(place: number): number {
    if (!this.isGroup(place)) return Number(place !== TOP)
    let size = this.sizes.get(place)
    if (size === undefined) {
      size = this.membersOf(place).reduce((sum, member) => sum + this.sizeOf(member), 0)
      this.sizes.set(place, size)
    }
    return size
  }

  /** The groups around a node, outermost first, and then the node. */
  pathTo(place: number): number[] {
    return place === TOP ? [] : [...this.pathTo(this.parentOf(place)), place]
  }

  placeOf(id: string | undefined): number | undefined {
    const place = id === undefined ? -1 : this.drawing.nodes.findIndex((node) => node.id === id)
    return place < 0 ? undefined : place
  }

  /** Groups first, the largest before the rest, and within a group a practice before its notes. */
  sortedMembersOf(place: number): number[] {
    const rank = (member: number): number =>
      this.isGroup(member)
        ? 1 + this.sizeOf(member)
        : Number(place !== TOP && this.drawing.nodes[member]?.type === 'practice')
    return this.membersOf(place).toSorted((a, b) => rank(b) - rank(a))
  }
}
