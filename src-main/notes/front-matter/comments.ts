import { lineEndAt, type Span } from '../../base/text/positions'
import type { Value } from './tree'

/** The keys and scalars of a value, in which `#` is text. Of a block scalar, the header line is left out. */
function wordsOf(text: string, value: Value): Span[] {
  if (value.alias) return []
  if (value.kind === 'list') return value.items.flatMap((item) => wordsOf(text, item))
  if (value.kind === 'mapping') {
    return value.entries.flatMap((entry) => [
      { start: entry.start, end: entry.afterColon },
      ...wordsOf(text, entry.value),
    ])
  }
  return [{ start: value.style === 'block' ? lineEndAt(text, value.start) : value.start, end: value.end }]
}

/** The YAML comments in a span that holds the value. */
export function commentsIn(text: string, value: Value, { start, end }: Span): string[] {
  const comments: string[] = []
  let from = start
  for (const words of [...wordsOf(text, value), { start: end, end }]) {
    comments.push(...(text.slice(from, Math.min(words.start, end)).match(/(?<=\s)#.*/g) ?? []))
    from = words.end
  }
  return comments
}
