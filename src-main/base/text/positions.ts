import type { Position } from '../problem'

/** A range of UTF-16 offsets, the end left out. */
export interface Span {
  start: number
  end: number
}

export interface Splice extends Span {
  insert: string
}

export const LINE_BREAK = /\r\n|\r|\n/

export function toLf(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}

/** The ending of the text's first line, for lines that we add to it. */
export function lineEndingOf(text: string): string {
  return LINE_BREAK.exec(text)?.[0] ?? '\n'
}

export function lineStartAt(text: string, offset: number): number {
  let start = offset
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--
  return start
}

/** Where the line's break begins, or the end of the text. */
export function lineEndAt(text: string, offset: number): number {
  let end = offset
  while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++
  return end
}

export function nextLineStart(text: string, offset: number): number {
  const end = lineEndAt(text, offset)
  return Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1))
}

/** Applies splices that do not overlap. Insertions at one offset keep their order. */
export function applySplices(text: string, splices: Splice[]): string {
  let result = ''
  let copied = 0
  for (const { start, end, insert } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(copied, start) + insert
    copied = end
  }
  return result + text.slice(copied)
}

/** Turns spans of one text into positions. A span over several lines is cut at the end of its first. */
export function positionsIn(text: string): (span: Span) => Required<Position> {
  const starts = [0]
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset)
    if (code === 10 || (code === 13 && text.charCodeAt(offset + 1) !== 10)) starts.push(offset + 1)
  }
  return ({ start, end }) => {
    let low = 0
    for (let high = starts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1
      if ((starts[middle] ?? 0) <= start) low = middle
      else high = middle - 1
    }
    const lineStart = starts[low] ?? 0
    const next = starts[low + 1]
    const lineEnd = next === undefined ? text.length : next - (text.startsWith('\r\n', next - 2) && next > 1 ? 2 : 1)
    return { line: low + 1, column: start - lineStart + 1, endColumn: Math.min(end, lineEnd) - lineStart + 1 }
  }
}
