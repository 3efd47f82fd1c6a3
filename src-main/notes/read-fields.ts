import type { Problem, Severity } from '../base/problem'
import { normalisePath } from '../base/relative-paths'
import { readDate } from '../base/text/dates'
import { nearest } from '../base/text/nearest'
import { unique } from '../base/text/order'
import { lineStartAt, type Span } from '../base/text/positions'
import { normaliseEvidence, type Evidence } from './evidence/evidence'
import { readLines } from './front-matter/line-reader'
import { canonicalKey, FrontMatterError, toData, type Entry, type Value } from './front-matter/tree'
import { bareId } from './ids'
import { literalItems, literalText } from './literals'
import { readChecks } from './read-checks'
import {
  APPLICABILITY_KEYS,
  BOOLEANS,
  isActionKey,
  isFieldName,
  LIST_SEPARATOR,
  NOTE_FIELDS,
  readNumber,
  type FieldName,
  type NoteFields,
} from './schema'
import { asWikiLink } from './wiki-links'

export interface ReadFields {
  fields: Partial<NoteFields>
  lines: Record<string, number>
  problems: Problem[]
}

type Locate = (span: Span) => Pick<Problem, 'line' | 'column' | 'endColumn'>

/** An item of a list as text, and where it stands. */
type Item = Span & { text: string }

const DATE_PLACEHOLDER = 'YYYY-MM-DD'

/**
 * Gives written values the types of the schema. A value that does not fit is reported and left at its default.
 * `teamType` is the one type that the note may have besides the built-in ones.
 */
export function readFields(text: string, entries: Entry[], locate: Locate, teamType?: string): ReadFields {
  return new FieldReader(text, locate, teamType).read(entries)
}

class FieldReader {
  private readonly lines: Record<string, number> = {}
  private readonly problems: Problem[] = []

  constructor(
    private readonly text: string,
    private readonly locate: Locate,
    private readonly teamType?: string,
  ) {}

  read(entries: Entry[]): ReadFields {
    const fields: Record<string, unknown> = {}
    for (const [name, repeats] of this.byKey(entries)) {
      if (!isFieldName(name)) continue
      const values = repeats.map((entry) => this.field(name, entry))
      // Two verdicts in one note, as a merge can leave, must never add up to approval.
      const disputed = name === 'review_status' && unique(values).length > 1
      const value = disputed ? (values.includes('rejected') ? 'rejected' : 'pending') : values.at(-1)
      if (value !== undefined) fields[name] = value
    }
    return { fields, lines: this.lines, problems: this.problems }
  }

  private byKey(entries: Entry[], keyOf: (key: string) => string = canonicalKey): Map<string, Entry[]> {
    const groups = Map.groupBy(entries, (entry) => keyOf(entry.key))
    for (const [key, repeats] of groups) {
      for (const { start, afterColon } of repeats.length > 1 ? repeats : []) {
        const message = `"${key}" is written ${repeats.length} times; keep one.`
        this.report({ start, end: afterColon }, message, 'duplicate-key')
      }
    }
    return groups
  }

  private field(name: FieldName, { start, value }: Entry): unknown {
    this.lines[name] = this.locate({ start, end: start }).line
    const read = isEmpty(value) ? undefined : this.value(name, value)
    if (read === undefined) return undefined
    if (name === 'type' && this.teamType && read === canonicalKey(this.teamType)) return this.teamType
    const { schema, values: own } = NOTE_FIELDS[name]
    const values = name === 'type' && this.teamType ? [...(own ?? []), this.teamType] : own
    const checked = schema.safeParse(read)
    if (checked.success) return checked.data
    const expected = values ? `use ${values.join(', ')}` : checked.error.issues[0]?.message.toLowerCase()
    this.report(value, `"${name}" cannot be "${this.source(value)}": ${expected ?? ''}.`)
    if (value.kind === 'scalar' && value.style !== 'block') this.suggest(this.source(value), values ?? [])
    return undefined
  }

  private value(name: FieldName, value: Value): unknown {
    const { kind, targets } = NOTE_FIELDS[name]
    switch (kind) {
      case 'text':
        return this.scalar(name, value)
      case 'enum':
        return canonicalKey(this.scalar(name, value)?.trim() ?? '') || undefined
      case 'id':
        return bareId(this.scalar(name, value) ?? '') || undefined
      case 'number':
        return this.number(name, value)
      case 'boolean':
        return BOOLEANS.get(this.source(value).toLowerCase()) ?? this.source(value)
      case 'date':
        return this.date(name, value)
      case 'words':
        return this.list(name, value, (item) => item.trim())
      case 'literals':
        return this.literals(name, value)
      case 'ids':
        return this.list(name, value, bareId)
      case 'paths':
        return this.list(name, value, normalisePath)
      case 'evidence':
        return normaliseEvidence(this.evidence(name, value))
      case 'scores':
        return this.scores(name, value, targets ? bareId : canonicalKey)
      case 'applicability':
        return this.applicability(name, value)
      case 'checks':
        return readChecks(this.text, value, {
          entriesOf: (entries) => [...this.byKey(entries).values()].flatMap((repeats) => repeats.slice(-1)),
          place: (item, span) => this.place(name, item, span),
          report: (span, message, severity) => {
            this.report(span, message, 'check-invalid', severity)
          },
        })
    }
  }

  private source(value: Value): string {
    return value.kind === 'scalar' ? (value.text ?? '') : this.text.slice(value.start, value.end)
  }

  /** Brackets on one line are text where text is expected: `[[api]]`, `[id]`. */
  private scalar(name: string, value: Value): string | undefined {
    if (value.kind === 'scalar') return value.style === 'block' ? value.text?.trimEnd() : (value.text ?? undefined)
    const [only, ...others] = value.kind === 'list' ? value.items : []
    if (only?.kind === 'scalar' && others.length === 0 && !name.endsWith(' item')) return only.text ?? undefined
    if (value.flow && !/[\r\n]/.test(this.source(value))) return this.source(value)
    this.report(value, `"${name}" takes one value, not a ${value.kind}.`)
    return undefined
  }

  private number(name: string, value: Value): number | undefined {
    const written = this.source(value).trim()
    const number = readNumber(written)
    if (number === undefined && written)
      this.report(value, `"${name}" must be a number such as 12 or 7.5, not "${written}".`)
    return number
  }

  /** A date that cannot be read keeps its text, so that lint can tell it from a missing one. */
  private date(name: string, value: Value): string | undefined {
    const written = this.scalar(name, value)?.trim()
    if (!written || written === DATE_PLACEHOLDER) return undefined
    const read = readDate(written)
    if ('date' in read) return read.date
    const reason = read.problem === 'ambiguous' ? 'is ambiguous: either number could be the month' : 'is not a date'
    this.report(value, `"${name}": "${written}" ${reason}. Write YYYY-MM-DD.`, 'invalid-date', 'warning')
    return written
  }

  private items(name: string, value: Value): Item[] {
    const source = this.source(value)
    const isWikiLink = asWikiLink(source) !== undefined
    if (value.kind === 'list' && !isWikiLink) {
      return value.items.map((item) => {
        // `- fix: retry` is a mapping to YAML, and one item to whoever wrote it.
        const oneLine = item.kind === 'mapping' && !/[\r\n]/.test(this.source(item))
        const text = oneLine ? this.source(item) : this.scalar(`${name} item`, item)
        return { start: item.start, end: item.end, text: text?.replace(/^\[(object Object)\]$/, '$1') ?? '' }
      })
    }
    if (value.kind === 'mapping') {
      this.report(value, `"${name}" takes a list, not a mapping.`)
      return []
    }
    const isQuoted = value.kind === 'scalar' && value.style !== 'plain'
    if (!isQuoted && source.split('[').length !== source.split(']').length) {
      this.report(value, `"${name}" has a bracket that is not closed.`)
      return []
    }
    return source.split(LIST_SEPARATOR).map((text) => ({ start: value.start, end: value.end, text }))
  }

  private list(name: string, value: Value, clean: (item: string) => string): string[] {
    const items = this.items(name, value).map((item) => this.place(name, clean(item.text), item))
    return unique(items.filter(Boolean))
  }

  private literals(name: string, value: Value): string[] {
    const items = literalItems(value).map((item) => {
      const { text, fault } = literalText(this.text, item)
      if (fault)
        this.report(item, `An item of "${name}" ${fault}. Put it in single quotes.`, 'invalid-field', 'warning')
      return this.place(name, text, item)
    })
    return unique(items.filter((item) => item.trim()))
  }

  private evidence(name: string, value: Value): Evidence[] {
    if (value.kind === 'scalar') return this.list(name, value, normalisePath)
    return (value.kind === 'list' ? value.items : [value]).flatMap((item): Evidence[] => {
      if (item.kind !== 'mapping') {
        const path = normalisePath(this.source(item).replace(/^\[(object Object)\]$/, '$1'))
        return [this.place(name, path, item)]
      }
      const record = Object.fromEntries(
        [...this.byKey(item.entries)].flatMap(([key, repeats]) =>
          repeats.slice(-1).map(({ value: part }) => {
            const data = RECORD_TEXT_KEYS.includes(key) ? this.scalar(key, part) : toData(part)
            return [key, data ?? null] as const
          }),
        ),
      )
      if (typeof record.path !== 'string' || !record.path.trim()) {
        this.report(item, `A record under "${name}" has no "path".`)
        return []
      }
      const path = this.place(name, normalisePath(record.path), item)
      const symbol = item.entries.findLast(({ key }) => canonicalKey(key) === 'symbol')
      if (symbol && typeof record.symbol === 'string') this.place(name, `${path}#${record.symbol}`, symbol.value)
      return [{ ...record, path }]
    })
  }

  private mapping(name: string, value: Value, keyOf: (key: string) => string): [string, Entry][] {
    const entries = value.kind === 'mapping' ? value.entries : this.unspacedEntries(value)
    if (!entries) this.report(value, `"${name}" takes indented "key: value" lines.`)
    const groups = [...this.byKey(entries ?? [], keyOf)]
    return groups.flatMap(([key, repeats]) => repeats.slice(-1).map((entry): [string, Entry] => [key, entry]))
  }

  /** To YAML, lines such as `risk:7` are one piece of text. */
  private unspacedEntries({ kind, start, end }: Value): Entry[] | undefined {
    const lineStart = lineStartAt(this.text, start)
    if (kind !== 'scalar' || this.text.slice(lineStart, start).trim()) return undefined
    try {
      return readLines(this.text, { start: lineStart, end })
    } catch (error) {
      if (error instanceof FrontMatterError) return undefined
      throw error
    }
  }

  private scores(name: string, value: Value, keyOf: (key: string) => string): Record<string, number> {
    const scores = this.mapping(name, value, keyOf).flatMap(([key, entry]) => {
      const score = this.number(`${name}.${key}`, entry.value)
      return score === undefined
        ? []
        : [[this.place(name, key, { start: entry.start, end: entry.start }), score] as const]
    })
    return Object.fromEntries(scores)
  }

  private applicability(name: FieldName, value: Value): Record<string, string[]> {
    const known: readonly string[] = NOTE_FIELDS[name].lists ?? []
    const lists = Object.fromEntries(APPLICABILITY_KEYS.map((key): [string, string[]] => [key, []]))
    for (const [key, entry] of this.mapping(name, value, canonicalKey)) {
      if (!known.includes(key)) {
        const message = `"${name}" has no "${key}"; it knows ${known.join(', ')}.`
        this.report({ start: entry.start, end: entry.afterColon }, message, 'invalid-field', 'warning')
        this.suggest(key, known)
      } else if (isActionKey(key)) {
        const items = this.literals(name, entry.value)
        if (items.length > 0) lists[key] = items
      } else if (!isEmpty(entry.value)) {
        lists[key] = this.list(name, entry.value, key === 'path_prefixes' ? normalisePath : (item) => item.trim())
      }
    }
    return lists
  }

  /** Remembers an item's line where it is not its field's. */
  private place(name: string, item: string, span: Span): string {
    const { line } = this.locate(span)
    if (line !== this.lines[name]) this.lines[`${name}/${item}`] ??= line
    return item
  }

  /** Adds the nearest known word to the problem that was just reported. */
  private suggest(written: string, known: readonly string[]): void {
    const meant = nearest(written, known)
    const problem = this.problems.at(-1)
    if (meant && problem) problem.meant = meant
  }

  private report(span: Span, message: string, code = 'invalid-field', severity: Severity = 'error'): void {
    this.problems.push({ code, severity, message, ...this.locate(span) })
  }
}

const RECORD_TEXT_KEYS = ['path', 'symbol', 'reason', 'observed_pattern', 'stability', 'last_verified_at']

function isEmpty(value: Value): boolean {
  if (value.kind === 'scalar') return !value.text
  return (value.kind === 'list' ? value.items : value.entries).length === 0
}
