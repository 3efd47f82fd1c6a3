import { readFrontMatter } from './read'
import { canonicalKey, type Data, type Value } from './tree'

/** The top-level fields, for writing elsewhere: a bare `80` or `true` is a number or boolean, and so stays bare. */
export function typedFields(text: string): Record<string, Data> {
  return Object.fromEntries(readFrontMatter(text).entries.map(({ key, value }) => [canonicalKey(key), typed(value)]))
}

export function typed(value: Value): Data {
  if (value.kind === 'list') return value.items.map(typed)
  if (value.kind === 'mapping') return Object.fromEntries(value.entries.map((entry) => [entry.key, typed(entry.value)]))
  const { text, style } = value
  if (style !== 'plain' || text === null) return text
  if (text === 'true' || text === 'false') return text === 'true'
  // `1.10` and `010` would not be written back as they stand.
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text
}
