import { valueAt } from '../../../base/text/value-at'

/** An answer is far shallower. The limit keeps a run of brackets from being scanned once for each. */
const MAX_DEPTH = 8

export function idOf(entry: unknown): unknown {
  return valueAt(entry, ['id'])
}

/** `later` takes the place of the earlier entries that have its ids. */
export function withReplaced(earlier: unknown[], later: unknown[]): unknown[] {
  const ids = new Set(later.map(idOf))
  return [...earlier.filter((entry) => !ids.has(idOf(entry))), ...later]
}

/**
 * The entries in a model's answer, among whatever prose and fences surround them. Of a list that is malformed or cut
 * short, those that are whole still count. Where the model corrects itself, its last word counts.
 */
export function findEntries(answer: string): unknown[] {
  let entries: unknown[] = []
  const starts = /\{\s*"/g
  for (let start = starts.exec(answer); start; start = starts.exec(answer)) {
    const text = objectAt(answer, start.index)
    const found = entriesIn(text)
    if (!found) continue
    entries = withReplaced(entries, found)
    starts.lastIndex = start.index + text.length
  }
  return entries
}

/** The text up to the bracket that closes the one at `start`. Empty if none does. */
function objectAt(text: string, start: number): string {
  let [depth, inText] = [0, false]
  for (let at = start; at < text.length && depth <= MAX_DEPTH; at++) {
    const sign = text[at]
    if (sign === '"') inText = !inText
    else if (inText) at += sign === '\\' ? 1 : 0
    else if (sign === '{' || sign === '[') depth++
    else if ((sign === '}' || sign === ']') && --depth === 0) return text.slice(start, at + 1)
  }
  return ''
}

function entriesIn(text: string): unknown[] | undefined {
  try {
    const value: unknown = JSON.parse(text)
    const list = valueAt(value, ['entries'])
    if (Array.isArray(list)) return list as unknown[]
    return idOf(value) === undefined ? undefined : [value]
  } catch {
    // Prose, or a damaged list. The search goes on inside it.
    return undefined
  }
}
