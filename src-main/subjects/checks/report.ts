import type { Position, Severity } from '../../base/problem'

/** A place in the code that one check matches. A match over several lines ends its columns on the first. */
export interface Match extends Required<Position> {
  path: string
  endLine: number
  /** The line as written, shortened around the match. */
  text: string
}

export interface Violation extends Match {
  node_id: string
  title: string
  /** An error for a strong rule, and a warning for any other. */
  severity: Severity
  /** The check's own message, or else the reason. */
  message: string
  /** The rule's summary, or else its title. */
  reason: string
}

const EXCERPT_LENGTH = 160

/** Cut between words: half a credential would get past the mask. */
export function excerptOf(line: string, column: number): string {
  if (line.trim().length <= EXCERPT_LENGTH) return line.trim()
  const start = Math.max(0, column - 1 - EXCERPT_LENGTH / 4)
  const end = start + EXCERPT_LENGTH
  let excerpt = line.slice(start, end)
  if (start > 0) excerpt = excerpt.replace(/^[\w+/=.-]*/, '…')
  if (end < line.length) excerpt = excerpt.replace(/[\w+/=.-]*$/, '…')
  return excerpt.trim().toWellFormed()
}
