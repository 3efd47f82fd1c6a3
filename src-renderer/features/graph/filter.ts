import {
  keepInGroups,
  kindOf,
  type Drawing,
  type DrawnNode,
  type DrawnType,
} from '../../../src-main/subjects/graph/drawing'
import type { Maturity } from '../../../src-main/notes/layout'

export const MARKS = ['recommended', 'drifted', 'problems'] as const
export type Mark = (typeof MARKS)[number]
/** How many problems each file has. A file with none is absent. */
export type ProblemCounts = ReadonlyMap<string, number>

export interface Filter {
  text: string
  hidden: (DrawnType | Maturity)[]
  /** If any is chosen, only nodes with one of these marks pass. */
  only: Mark[]
}

export const NO_FILTER: Filter = { text: '', hidden: [], only: [] }

export function hasMark(node: DrawnNode, mark: Mark, problems: ProblemCounts): boolean {
  if (mark !== 'problems') return node[mark] === true
  // A problem is counted for its file, so the source has the mark and not each of its parts.
  return problems.has(node.path) && node.type !== 'passage' && node.type !== 'section'
}

export function maturityOf(node: DrawnNode): Maturity {
  return node.incubating ? 'incubating' : 'stable'
}

export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item]
}

const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll('ё', 'е')

export function applyFilter(drawing: Drawing, { text, hidden, only }: Filter, problems: () => ProblemCounts): Drawing {
  const words = fold(text).split(/\s+/).filter(Boolean)
  const hasWords = (node: DrawnNode): boolean => {
    const name = fold(`${node.title} ${node.id}`)
    return words.every((word) => name.includes(word))
  }
  if (words.length + hidden.length + only.length === 0) return drawing
  return keepInGroups(
    drawing,
    (node) =>
      !hidden.includes(kindOf(node)) &&
      !hidden.includes(maturityOf(node)) &&
      (only.length === 0 || only.some((mark) => hasMark(node, mark, problems()))) &&
      (words.length === 0 || hasWords(node)),
  )
}
