import type { Span } from '../../base/text/positions'
import { canonicalKey, type Data, type Entry, type Value } from '../front-matter/tree'
import { typed } from '../front-matter/typed'
import { isFieldName } from '../schema'
import { asWikiLink } from '../wiki-links'
import { ownLineKey } from './team-schema'

export interface OwnFields {
  own: Record<string, Data>
  /** By `ownLineKey`. */
  lines: Record<string, number>
}

/** The keys that are not pk's. They are read without a schema, so a note need not be read again when one changes. */
export function readOwnFields(text: string, entries: Entry[], lineOf: (span: Span) => number): OwnFields {
  const own = new Map<string, [string, Data]>()
  const lines: Record<string, number> = {}
  const dataOf = (value: Value): Data => {
    // To YAML, `[[api]]` is a list in a list.
    const source = text.slice(value.start, value.end)
    if (value.kind === 'list') return asWikiLink(source) ? source : value.items.map(dataOf)
    return value.kind === 'scalar' && value.style === 'block' ? (value.text?.trimEnd() ?? null) : typed(value)
  }
  for (const { key, start, value } of entries) {
    if (isFieldName(canonicalKey(key))) continue
    const line = (lines[ownLineKey(key)] = lineOf({ start, end: start }))
    for (const [index, item] of value.kind === 'list' && !value.alias ? value.items.entries() : []) {
      if (lineOf(item) !== line) lines[ownLineKey(key, index)] = lineOf(item)
    }
    const data = dataOf(value)
    if (data === null || data === '') own.delete(canonicalKey(key))
    else own.set(canonicalKey(key), [key, data])
  }
  return { own: Object.fromEntries(own.values()), lines }
}
