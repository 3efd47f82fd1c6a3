import { PkError } from '../../base/errors'
import {
  applySplices,
  lineEndAt,
  lineEndingOf,
  lineStartAt,
  nextLineStart,
  positionsIn,
  type Span,
  type Splice,
} from '../../base/text/positions'
import { commentsIn } from './comments'
import { readFrontMatter, type FrontMatter } from './read'
import { definedEntries, isScalar, writeBlock, writeFlow, writeInline, writeScalar, type Fields } from './serialize'
import { canonicalKey, isFreeText, toData, type Data, type Entry, type List, type Value } from './tree'

/**
 * Sets top-level fields, or removes those given as `undefined`. Only the bytes of what differs change, down to
 * one key of one evidence record. The result is read back, and refused unless exactly these fields changed.
 */
export function setFields(text: string, fields: Fields, file?: string): string {
  return Object.entries(fields).reduce((current, [key, value]) => setField(current, key, value, file), text)
}

/** The top-level fields as written, every scalar as text. Start from these to change part of a list or mapping. */
export function writtenFields(text: string): Record<string, Data> {
  return Object.fromEntries(readFrontMatter(text).entries.map(({ key, value }) => [canonicalKey(key), toData(value)]))
}

function setField(text: string, key: string, value: Data | undefined, file: string | undefined): string {
  const before = readFrontMatter(text)
  const refuse = (reason: string, offset: number): PkError =>
    new PkError('syntax', `Cannot set "${key}". ${reason}`, {
      file,
      line: positionsIn(text)({ start: offset, end: offset }).line,
    })
  if (before.error) throw refuse(before.error.message, before.error.offset)

  const eol = lineEndingOf(text)
  if (!before.block) {
    return value === undefined ? text : ['---', ...writeBlock({ [key]: value }), '---', '', text].join(eol)
  }

  const editor = new Splicer(text, eol)
  const existing = before.entries.filter((entry) => canonicalKey(entry.key) === canonicalKey(key))
  const kept = value === undefined ? undefined : existing.pop()
  // A new list or mapping is built on the last one written, and lacks the entries of another.
  const rival =
    kept && value !== undefined && !isScalar(value) && existing.find((entry) => !holds(entry.value, toData(kept.value)))
  if (rival) throw refuse('It is written more than once, with different entries; join them first.', rival.start)
  // Earlier repeats of the key go too, or the old value would still stand in the file.
  const removals = existing.map((entry) => editor.removeLines({ start: entry.start, end: entry.value.end }))
  const attempts: Splice[][] = []
  if (value === undefined) attempts.push([])
  else if (kept) attempts.push(editor.patchEntry(kept, value), editor.replaceEntry(kept, value))
  else attempts.push([editor.insertLines(before.block.end, before.entries[0]?.start, { [key]: value })])

  for (const splices of attempts) {
    const edited = applySplices(text, [...removals, ...splices])
    if (changesOnly(before, readFrontMatter(edited), canonicalKey(key), value)) return edited
  }
  throw refuse('It cannot be changed without disturbing other fields; edit the text instead.', kept?.start ?? 0)
}

function changesOnly(before: FrontMatter, after: FrontMatter, key: string, value: Data | undefined): boolean {
  const others = ({ entries }: FrontMatter): string =>
    JSON.stringify(entries.filter((entry) => canonicalKey(entry.key) !== key).map((e) => [e.key, toData(e.value)]))
  const written = after.entries.find((entry) => canonicalKey(entry.key) === key)
  const isSet = value === undefined ? !written : written !== undefined && holds(written.value, value)
  return !after.error && isSet && others(before) === others(after)
}

function holds(node: Value, value: Data): boolean {
  if (isScalar(value)) return node.kind === 'scalar' && node.text === (value === null ? null : String(value))
  if (Array.isArray(value)) {
    const holdsItem = (item: Value, n: number): boolean => holds(item, value[n] ?? null)
    return node.kind === 'list' && node.items.length === value.length && node.items.every(holdsItem)
  }
  const wanted = new Map(definedEntries(value))
  return (
    node.kind === 'mapping' &&
    node.entries.length === wanted.size &&
    node.entries.every((entry) => wanted.has(entry.key) && holds(entry.value, wanted.get(entry.key) ?? null))
  )
}

/** Plans the smallest splices that turn written values into wanted ones. */
class Splicer {
  constructor(
    private readonly text: string,
    private readonly eol: string,
  ) {}

  patchEntry(entry: Entry, value: Data): Splice[] {
    return this.patch(entry.value, value, false) ?? this.replaceEntry(entry, value)
  }

  replaceEntry(entry: Entry, value: Data): Splice[] {
    const inline = writeInline(value)
    const comment = this.commentAfter(entry.value)
    const end = entry.value.end + comment.length
    if (inline !== undefined || isScalar(value)) {
      // An unquoted sentence would take the comment for its own last words, so that moves above.
      const keepsPlace = !isFreeText(entry.key)
      return this.rewrite(entry.value, ` ${inline ?? ''}`, entry.afterColon, keepsPlace ? entry.value.end : end)
    }
    const indent = `${this.indentAt(entry.start)}  `
    const lines = writeBlock(value).map((line) => this.eol + indent + line)
    const onKeyLine = this.rewrite(entry.value, comment + lines.join(''), entry.afterColon)
    return [...onKeyLine, { start: entry.value.end, end, insert: '' }]
  }

  /** With the blanks before it. */
  private commentAfter({ end }: Value): string {
    return /^[ \t]+#.*/.exec(this.text.slice(end, lineEndAt(this.text, end)))?.[0] ?? ''
  }

  /** Writes a value anew. The comments inside it move to the lines above. */
  private rewrite(node: Value, insert: string, start = node.start, end = node.end): Splice[] {
    const above = lineStartAt(this.text, start)
    return [
      { start: above, end: above, insert: this.commentLines(node, { start, end }) },
      { start, end, insert },
    ]
  }

  private commentLines(node: Value, span: Span): string {
    const indent = /^ */.exec(this.text.slice(lineStartAt(this.text, span.start), span.start))?.[0] ?? ''
    return commentsIn(this.text, node, span)
      .map((comment) => indent + comment + this.eol)
      .join('')
  }

  removeLines({ start, end }: Span): Splice {
    return { start: lineStartAt(this.text, start), end: nextLineStart(this.text, end), insert: '' }
  }

  /** Adds lines at `at`, lined up with what starts at `sibling`. */
  insertLines(at: number, sibling: number | undefined, value: Data[] | Fields): Splice {
    const indent = sibling === undefined ? '' : this.indentAt(sibling)
    const lines = writeBlock(value).map((line) => indent + line + this.eol)
    return { start: at, end: at, insert: lines.join('') }
  }

  /** Undefined when the value cannot be changed where it stands. */
  private patch(node: Value, value: Data, inFlow: boolean): Splice[] | undefined {
    if (holds(node, value)) return []
    const { start, end } = node
    if (node.alias || start === end) return undefined
    if (node.kind === 'scalar') {
      if (!isScalar(value)) return undefined
      const needsQuotes = node.style !== 'plain' && this.commentAfter(node) !== ''
      return this.rewrite(node, writeScalar(value, node.style, inFlow, needsQuotes))
    }
    if (isScalar(value) || writeInline(value)?.length === 2) return undefined
    if (Array.isArray(value)) return node.kind === 'list' ? this.patchList(node, value) : undefined
    if (node.kind !== 'mapping') return undefined
    if (node.flow) {
      const asWritten = ([key, item]: [string, Data]): string => {
        const entry = node.entries.find((candidate) => candidate.key === key && holds(candidate.value, item))
        return entry ? this.text.slice(entry.start, entry.value.end) : `${writeFlow(key)}: ${writeFlow(item)}`
      }
      return node.entries.length
        ? this.rewrite(node, `{${definedEntries(value).map(asWritten).join(', ')}}`)
        : undefined
    }

    const wanted = new Map(definedEntries(value))
    const splices: Splice[] = []
    for (const entry of node.entries) {
      const item = wanted.get(entry.key)
      wanted.delete(entry.key)
      if (item !== undefined) splices.push(...this.patchEntry(entry, item))
      else if (this.startsLine(entry.start))
        splices.push(this.removeLines({ start: entry.start, end: entry.value.end }))
      else return undefined
    }
    return [...splices, this.insertLines(nextLineStart(this.text, end), start, Object.fromEntries(wanted))]
  }

  private patchList(list: List, values: Data[]): Splice[] | undefined {
    const { items, start, end } = list
    if (list.flow) {
      if (!values.every(isScalar)) return undefined
      const patches =
        items.length === values.length ? items.map((item, n) => this.patch(item, values[n] ?? null, true)) : []
      if (patches.length && patches.every((splices) => splices !== undefined)) return patches.flat()
      const asWritten = (value: Data): string => {
        const item = items.find((candidate) => holds(candidate, value))
        const source = item && this.text.slice(item.start, item.end)
        return source && /^["']/.test(source) ? source : writeFlow(value)
      }
      return this.rewrite(list, `[${values.map(asWritten).join(', ')}]`)
    }

    const splices: Splice[] = []
    let next = 0
    items.forEach((item, n) => {
      const dash = this.text.lastIndexOf('-', item.start - 1)
      const lines = this.removeLines({ start: dash, end: item.end })
      const kept = values.findIndex((value, m) => m >= next && holds(item, value))
      const candidate = values[next]
      if (kept >= 0) {
        splices.push(this.insertLines(lines.start, start, values.slice(next, kept)))
        next = kept + 1
      } else if (candidate === undefined || items.slice(n + 1).some((later) => holds(later, candidate))) {
        splices.push(lines)
      } else {
        const comments = this.commentLines(item, { start: dash, end: lines.end })
        const replaced = { ...lines, insert: comments + this.insertLines(lines.start, start, [candidate]).insert }
        splices.push(...(this.patch(item, candidate, false) ?? [replaced]))
        next++
      }
    })
    return [...splices, this.insertLines(nextLineStart(this.text, end), start, values.slice(next))]
  }

  private indentAt(offset: number): string {
    return this.text.slice(lineStartAt(this.text, offset), offset).replace(/\S/g, ' ')
  }

  private startsLine(offset: number): boolean {
    return this.text.slice(lineStartAt(this.text, offset), offset).trim() === ''
  }
}
