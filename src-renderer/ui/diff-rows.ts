import { diffArrays, diffWordsWithSpace } from 'diff'

export interface DiffLine {
  kind: 'same' | 'added' | 'removed'
  before?: number
  after?: number
  pieces: { text: string; changed: boolean }[]
}

export type DiffRow = DiffLine | { kind: 'gap'; start: number; count: number }

const CONTEXT = 3
/** Past these the text was rewritten, and looking for what it kept would freeze the page. */
const MAX_CHANGED_LINES = 2000
const MAX_CHANGED_WORDS = 60

function linesOf(text: string): string[] {
  return text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : []
}

/** Marks the words that differ, where a line replaces another. */
function piecesOf(line: string, other: string | undefined): DiffLine['pieces'] {
  const words = other === undefined ? undefined : diffWordsWithSpace(other, line, { maxEditLength: MAX_CHANGED_WORDS })
  if (!words) return [{ text: line, changed: false }]
  return words.filter(({ removed }) => !removed).map(({ value, added }) => ({ text: value, changed: added }))
}

export function diffLines(before: string, after: string): DiffLine[] {
  const [old, current] = [linesOf(before), linesOf(after)]
  const parts = diffArrays(old, current, { maxEditLength: MAX_CHANGED_LINES }) ?? [
    { value: old, removed: true, added: false },
    { value: current, removed: false, added: true },
  ]
  const line = { before: 0, after: 0 }
  return parts.flatMap(({ value, added, removed }, n) => {
    const neighbour = parts[removed ? n + 1 : n - 1]
    const replaces = (removed && neighbour?.added) || (added && neighbour?.removed)
    const others = replaces && neighbour.value.length === value.length ? neighbour.value : []
    return value.map((text, m): DiffLine => ({
      kind: added ? 'added' : removed ? 'removed' : 'same',
      before: added ? undefined : ++line.before,
      after: removed ? undefined : ++line.after,
      pieces: piecesOf(text, others[m]),
    }))
  })
}

/** Folds lines far from any change into gaps, except the gaps whose `start` is in `opened`. */
export function foldUnchanged(lines: DiffLine[], opened: ReadonlySet<number>): DiffRow[] {
  const rows: DiffRow[] = []
  let start: number | undefined
  lines.forEach((line, n) => {
    const isFar = lines.slice(Math.max(0, n - CONTEXT), n + CONTEXT + 1).every(({ kind }) => kind === 'same')
    start = isFar ? (start ?? n) : undefined
    const last = rows.at(-1)
    if (start === undefined || opened.has(start)) rows.push(line)
    else if (last?.kind === 'gap') last.count++
    else rows.push({ kind: 'gap', start, count: 1 })
  })
  return rows
}
