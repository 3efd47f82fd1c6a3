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
  if (item.kind !== 'scalar') {
    const written = frontMatter.slice(item.start, item.end).trimEnd()
    return /[\r\n]/.test(written) ? { text: '', fault: `is a ${item.kind}, not text` } : { text: written }
  }
  const before = frontMatter.slice(frontMatter.lastIndexOf('\n', item.start - 1) + 1, item.start)
  const lostStart = /(?:^\s*-|[:[,])\s*[!&]\S*\s*$/.test(before)
  const lostEnd = /^[ \t]*#\S/.test(frontMatter.slice(item.end))
  if (item.style === 'plain' && (lostStart || lostEnd)) return { text: '', fault: 'has a part that YAML drops' }
  return { text: (item.style === 'block' ? item.text?.trimEnd() : item.text) ?? '' }
}
