import type { Text } from '@codemirror/state'

/** The offset of a line and column counted from 1, or the nearest one that exists. */
export function offsetAt(doc: Text, line: number, column = 1): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines))
  return Math.min(from + Math.max(column - 1, 0), to)
}
