import { compareText } from './order'

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)))
}

/** Equal as JSON, whatever the order of keys. An absent value is null. */
export function isSameValue(a: unknown, b: unknown): boolean {
  return JSON.stringify(a ?? null, withSortedKeys) === JSON.stringify(b ?? null, withSortedKeys)
}
