import { applySplices, LINE_BREAK, lineEndAt, lineEndingOf, positionsIn, type Splice } from '../../base/text/positions'
import type { TextEdit, TextPoint } from '../../notes/issue'

/** Edits as offsets into this text. New lines get the text's own ending. */
function splicesOf(text: string, edits: readonly TextEdit[]): Splice[] {
  const breaks = [...text.matchAll(new RegExp(LINE_BREAK, 'g'))]
  const starts = [0, ...breaks.map(({ 0: ending, index }) => index + ending.length)]
  const offsetOf = ({ line, column }: TextPoint): number => {
    const start = starts[line - 1] ?? text.length
    return Math.min(start + column - 1, lineEndAt(text, start))
  }
  const ending = lineEndingOf(text)
  return edits.map(({ from, to, insert }) => ({
    start: offsetOf(from),
    end: offsetOf(to),
    insert: insert.replaceAll('\n', ending),
  }))
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  return applySplices(text, splicesOf(text, edits))
}

/** The one edit that turns an LF text into another. */
export function editBetween(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length)
  let head = 0
  while (head < shorter && before[head] === after[head]) head++
  let tail = 0
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const locate = positionsIn(before)
  const pointAt = (start: number): TextPoint => {
    const { line, column } = locate({ start, end: start })
    return { line, column }
  }
  return { from: pointAt(head), to: pointAt(before.length - tail), insert: after.slice(head, after.length - tail) }
}
