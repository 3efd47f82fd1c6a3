import type { Relation } from '../../../../src-main/subjects/graph/drawing'
import { TOP, type Tree } from './tree'

/** All the edges from one thing on the screen to another, either of which may be a group. */
export interface Link {
  from: number
  to: number
  count: number
  relation: Relation
}

/** Carries each edge up to the closed groups that hide its ends. With `only`, just the edges of that node and what it holds. */
export function linksOf(tree: Tree, open: ReadonlySet<number>, only?: number): Link[] {
  const { nodes, edges } = tree.drawing
  const standIns = new Int32Array(nodes.length)
  const isChosen = new Uint8Array(nodes.length)
  const descend = (group: number, hiddenBy: number | undefined, chosen: boolean): void => {
    for (const member of tree.membersOf(group)) {
      standIns[member] = hiddenBy ?? member
      isChosen[member] = Number(chosen || member === only)
      if (tree.isGroup(member))
        descend(member, hiddenBy ?? (open.has(member) ? undefined : member), chosen || member === only)
    }
  }
  descend(TOP, undefined, only === undefined)

  const links = new Map<number, Link>()
  edges.forEach((edge) => {
    const [from, to] = [standIns[edge[0]] ?? 0, standIns[edge[1]] ?? 0]
    if (from === to || !(isChosen[edge[0]] || isChosen[edge[1]])) return
    const key = Math.min(from, to) * nodes.length + Math.max(from, to)
    const link = links.get(key)
    if (link) link.count++
    else links.set(key, { from, to, count: 1, relation: edge[2] })
  })
  // The circles already say what holds what.
  const holds = (group: number, place: number): boolean => open.has(group) && tree.pathTo(place).includes(group)
  return [...links.values()]
    .filter(({ from, to }) => !holds(from, to) && !holds(to, from))
    .sort((a, b) => b.count - a.count)
}
