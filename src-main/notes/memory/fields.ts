import type { Problem } from '../../base/problem'
import { readDate } from '../../base/text/dates'
import { unescapeInline, unescapeLine } from './escapes'
import { headingOf, isSeparator, warning, type Line, type Span } from './outline'
import { fold, matcher, NOTHING } from './vocabulary'

/** A bullet or a `label: value` line, with its continuation lines. */
export interface Field<Key extends string = string> extends Span {
  /** Null for a bullet with no known label; its whole text is then the value. */
  key: Key | null
  /** With LF endings, and without the list's indentation. */
  value: string
  /** Replacing `valueStart` to `end` changes the value and leaves the label as it was written. */
  valueStart: number
}

interface Opening<Key> {
  key: Key | null
  valueColumn: number
  /** Bullets indented less than this start the next field. */
  nestedIndent: number
}

const BULLET = /^\s*(?:[-*+•]|\d{1,3}[.)])(?:\s+|$)/
const LABEL = /^([*_]{0,2})([^:：`]{1,60})[:：]/

export function readFields<Key extends string>(lines: Line[], keyOf: (label: string) => Key | null): Field<Key>[] {
  const groups: { opening: Opening<Key>; first: Line; rest: Line[] }[] = []
  let current: (typeof groups)[number] | undefined
  for (const line of lines) {
    if (line.kind === 'hidden') continue
    const opening = line.kind === 'text' ? openingOf(line, keyOf) : null
    if (opening && !(current && continues(current.opening, current.first, opening, line))) {
      current = { opening, first: line, rest: [] }
      groups.push(current)
    } else if (headingOf(line)) current = undefined
    else current?.rest.push(line)
  }
  return groups.map(({ opening, first, rest }) => toField(opening, first, rest))
}

/** The top-level bullets of a list. Prose between them is left out. */
export function readItems(lines: Line[]): Field<never>[] {
  return readFields<never>(withoutLooseProse(lines), () => null)
}

/** Drops paragraphs that stand apart from any bullet, which in a state file are advice and not data. */
export function withoutLooseProse(lines: Line[], keyOf?: (label: string) => string | null): Line[] {
  let loose = false
  return lines.filter((line, index) => {
    const previous = lines[index - 1]
    if (line.kind !== 'text') return !loose
    if (headingOf(line) || openingOf(line, keyOf ?? (() => null))) loose = false
    else if (previous && isSeparator(previous) && /^\S/.test(line.text)) loose = true
    return !loose
  })
}

/** Every value under one label, as paragraphs, because labels can repeat. */
export function valueOf<Key extends string>(fields: Field<Key>[], key: Key): string | null {
  const values = fields.filter((field) => field.key === key && field.value).map(({ value }) => value)
  return values.join('\n\n') || null
}

/** As `valueOf`, but "none" and template filler count as no value. */
export function statedValueOf<Key extends string>(fields: Field<Key>[], key: Key): string | null {
  const stated = fields.filter(({ value }) => !isPlaceholder(value))
  return valueOf(stated, key)
}

const nothing = matcher({ nothing: NOTHING })

export function isPlaceholder(value: string): boolean {
  const hasRemark = /.[(（]/.test(value) && !/^[*_][(（]/.test(value)
  if (nothing(value) && !hasRemark && !/\d/.test(value)) return true
  return /^[\s\p{P}]*$/u.test(value) || /^<[^<>:@]*>$/.test(value) || fold(value) === 'yyyymmdd'
}

export function readDateField(field: Field | undefined, problems: Problem[]): string | null {
  if (!field || isPlaceholder(field.value)) return null
  const written = firstLineOf(field)
  const reading = readDate(written)
  if ('date' in reading) return reading.date
  problems.push(dateProblem(reading.problem, written, field.line))
  return null
}

export function dateProblem(problem: 'ambiguous' | 'invalid', written: string, line: number): Problem {
  const cause = problem === 'ambiguous' ? 'could be day first or month first' : 'is not a valid date'
  return warning(`memory-${problem}-date`, line, `"${written}" ${cause}. Write it as YYYY-MM-DD.`)
}

export function firstLineOf({ value }: Field): string {
  return value.split('\n', 1).join('').trim()
}

function openingOf<Key extends string>(line: Line, keyOf: (label: string) => Key | null): Opening<Key> | null {
  const title = headingOf(line)
  if (title) {
    const key = title.level > 2 ? keyOf(title.heading) : null
    return key && { key, valueColumn: line.text.length, nestedIndent: 0 }
  }
  const bullet = isSeparator(line) ? '' : (BULLET.exec(line.text)?.[0] ?? '')
  if (!bullet && indentOf(line) > 0) return null
  const nestedIndent = bullet ? indentOf(line) + 2 : 0
  const [label = '', emphasis = '', name = ''] = LABEL.exec(line.text.slice(bullet.length)) ?? []
  const key = label ? keyOf(name) : null
  if (!key) return bullet ? { key: null, valueColumn: bullet.length, nestedIndent } : null
  let value = line.text.slice(bullet.length + label.length)
  if (!name.endsWith(emphasis) && value.startsWith(emphasis)) value = value.slice(emphasis.length)
  return { key, valueColumn: line.text.length - value.trimStart().length, nestedIndent }
}

function continues<Key>(current: Opening<Key>, first: Line, next: Opening<Key>, line: Line): boolean {
  if (current.nestedIndent > 0) return indentOf(line) >= current.nestedIndent
  // A bare label or heading with nothing after it introduces the list below.
  return next.key === null && current.valueColumn === first.text.length
}

function toField<Key extends string>(
  { key, valueColumn, nestedIndent }: Opening<Key>,
  first: Line,
  rest: Line[],
): Field<Key> {
  const content = rest.slice(0, rest.findLastIndex((line) => !isSeparator(line)) + 1)
  const margin = content.reduce((least, line) => (line.text.trim() ? Math.min(least, indentOf(line)) : least), Infinity)
  const dedent = new RegExp(`^\\s{0,${nestedIndent && content.length ? Math.min(margin, 8) : 0}}`)
  const parts = [
    unescapeInline(first.text.slice(valueColumn)),
    ...content.map(({ text, kind }) => (kind === 'code' ? text : unescapeLine(text)).replace(dedent, '')),
  ]
  return {
    key,
    value: parts.join('\n').trim(),
    line: first.line,
    start: first.start,
    valueStart: first.start + valueColumn,
    end: (content.at(-1) ?? first).end,
  }
}

function indentOf({ text }: Line): number {
  return text.slice(0, text.length - text.trimStart().length).replaceAll('\t', '    ').length
}
