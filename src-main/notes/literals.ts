import { lineEndAt, lineStartAt } from '../base/text/positions'
import type { Value } from './front-matter/tree'

/** Code and sentences hold commas, so a value that is no list is one item. */
export function literalItems(value: Value): Value[] {
  return value.kind === 'list' ? value.items : [value]
}

/**
 * Code is full of YAML's signs, so `as: any` and `[0]` are taken as written. What is left of an item that YAML cut
 * short would match far more than was meant, so it has a `fault` and no text.
 */
export function literalText(frontMatter: string, item: Value): { text: string; fault?: string } {
  const written = frontMatter.slice(item.start, item.end).trimEnd()
  if (item.kind !== 'scalar' && /[\r\n]/.test(written)) return { text: '', fault: `is a ${item.kind}, not text` }
  const isBare = item.kind === 'scalar' ? item.style === 'plain' : !item.flow
  const before = frontMatter.slice(lineStartAt(frontMatter, item.start), item.start)
  const after = frontMatter.slice(item.end, lineEndAt(frontMatter, item.end))
  // `!important` is a tag to YAML, and `&name` an anchor.
  const lostStart = /^[!&]/.test(lastWord(written ? before : before + after))
  if (isBare && (lostStart || /^[ \t]*#\S/.test(after))) return { text: '', fault: 'has a part that YAML drops' }
  if (item.kind !== 'scalar') return { text: written }
  return { text: (item.style === 'block' ? item.text?.trimEnd() : item.text) ?? '' }
}

function lastWord(text: string): string {
  return (
    text
      .trimEnd()
      .split(/[\s[,]/)
      .at(-1) ?? ''
  )
}
