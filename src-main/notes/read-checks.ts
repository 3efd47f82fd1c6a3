import type { Severity } from '../base/problem'
import { lineEndAt, type Span } from '../base/text/positions'
import { canonicalKey, type Entry, type Value } from './front-matter/tree'
import { CHECK_KEYS, type Check } from './schema'

/** What the reader of the whole front matter lends to this one. */
export interface CheckReading {
  /** One entry for each key. */
  entriesOf(entries: Entry[]): Entry[]
  /** Remembers the line of `2` (the third check) or of `2.paths`. */
  place(item: string, span: Span): void
  report(span: Span, message: string, severity: Severity): void
}

/** A lone check may be written without its dash. */
export function checkItems(value: Value): Value[] {
  return value.kind === 'list' ? value.items : [value]
}

/** One check for each written item, however wrong, so that an index names the item. */
export function readChecks(text: string, value: Value, reading: CheckReading): Check[] {
  return checkItems(value).map((item, index) => {
    reading.place(String(index), item)
    const check: Check = {}
    for (const entry of item.kind === 'mapping' ? reading.entriesOf(item.entries) : []) {
      const keySpan = { start: entry.start, end: entry.afterColon }
      const key = CHECK_KEYS.find((known) => known === canonicalKey(entry.key))
      if (!key) {
        reading.report(keySpan, `A check has no "${entry.key}"; it knows ${CHECK_KEYS.join(', ')}.`, 'error')
        continue
      }
      reading.place(`${index}.${key}`, keySpan)
      const parts = entry.value.kind === 'list' && isGlobKey(key) ? entry.value.items : [entry.value]
      const written = parts.map((part) => writtenText(text, entry, part, reading)).filter(Boolean)
      if (written.length === 0) continue
      if (isGlobKey(key)) check[key] = splitGlobs(written.join(','))
      else check[key] = written[0]
    }
    return check
  })
}

function isGlobKey(key: string): key is 'paths' | 'except' {
  return key === 'paths' || key === 'except'
}

/** Code is full of YAML's signs. `[A-Z]` is taken as written, and what YAML drops from a value is reported. */
function writtenText(text: string, { key, afterColon, value }: Entry, part: Value, reading: CheckReading): string {
  if (part.kind !== 'scalar') {
    if (part.flow) return text.slice(part.start, part.end)
    reading.report(part, `"${key}" cannot hold a ${part.kind}. Put its text in quotes.`, 'error')
    return ''
  }
  const lostStart = part === value && /^[ \t]*[!&]/.test(text.slice(afterColon))
  const lostEnd = /^[ \t]+#\S/.test(text.slice(part.end))
  if (part.style === 'plain' && (lostStart || lostEnd)) {
    const span = { start: afterColon, end: lineEndAt(text, afterColon) }
    reading.report(span, `YAML drops a part of this "${key}". Put it in single quotes.`, 'error')
  }
  return (part.style === 'block' ? part.text?.trimEnd() : part.text) ?? ''
}

/** Splits at commas, except those of `*.{ts,vue}`. */
export function splitGlobs(text: string): string[] {
  const globs = ['']
  let depth = 0
  for (const char of text) {
    depth = Math.max(0, depth + Number(char === '{') - Number(char === '}'))
    if (depth === 0 && ',，'.includes(char)) globs.push('')
    else globs.push(`${globs.pop() ?? ''}${char}`)
  }
  return globs.map((glob) => glob.trim()).filter(Boolean)
}
