import { MAX_FRONT_MATTER_DEPTH } from '../../base/limits'
import { lineEndAt, nextLineStart, type Span } from '../../base/text/positions'
import { FrontMatterError, isFreeText, plainText, type Entry, type Value } from './tree'
import { readYaml, tooDeep } from './yaml-reader'

/** A line without its indentation and trailing blanks. */
interface Line extends Span {
  indent: number
  content: string
}

const LIST_ITEM = /^-(?:\s|$)/
const RECORD_START = /^(?:[\w-]+:(?:\s|$)|(?:path|symbol|reason):)/
const WIKI_LINKS = /^\[\[[^[\]]*\]\](?:,|$)/
const OPENS_BRACKET = /^\s*[[{]/
const NEXT_BRACKETED_FIELD = /^[^"'[{:]+:\s*[[{]/
const CLOSES_BRACKET = /[\]}](?:\s+#|$)/
const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})/

/**
 * Reads `key: value` lines the way llm-wiki-for-code does, which writes every string unquoted:
 * a line is split at its first colon and the rest is text. Used for a key that is not valid YAML.
 */
export function readLines(text: string, span: Span): Entry[] {
  const lines: Line[] = []
  for (let start = span.start; start < span.end; start = nextLineStart(text, start)) {
    const whole = text.slice(start, lineEndAt(text, start))
    const content = whole.trim()
    const indent = whole.length - whole.trimStart().length
    if (CONFLICT_MARKER.test(content)) throw new FrontMatterError('a git conflict marker is left here', start)
    if (content && !content.startsWith('#')) {
      lines.push({ indent, content, start: start + indent, end: start + indent + content.length })
    }
  }
  return new LineReader(text, lines).all()
}

class LineReader {
  private next = 0

  constructor(
    private readonly text: string,
    private readonly lines: Line[],
  ) {}

  all(): Entry[] {
    const entries = this.entries(this.lines[0]?.indent ?? 0, 1)
    const stray = this.lines[this.next]
    if (stray) throw new FrontMatterError('this line belongs to no field', stray.start)
    return entries
  }

  private entries(indent: number, depth: number): Entry[] {
    const entries: Entry[] = []
    for (let line; (line = this.lines[this.next]) && line.indent === indent && !LIST_ITEM.test(line.content);) {
      const colon = line.content.indexOf(':')
      if (colon < 1) throw new FrontMatterError('expected "key: value"', line.start)
      this.next++
      const key = line.content.slice(0, colon).trim()
      const afterColon = line.start + colon + 1
      const rest = { start: afterColon, end: line.end }
      const inline = this.bracketed(rest, key, indent) ?? this.inline(rest, key)
      const value = inline.start === inline.end ? this.nested(indent, depth) : this.continued(inline, key, indent)
      entries.push({ key, start: line.start, afterColon, value: value ?? inline })
    }
    return entries
  }

  private nested(parentIndent: number, depth: number): Value | undefined {
    const first = this.lines[this.next]
    if (!first) return undefined
    if (depth >= MAX_FRONT_MATTER_DEPTH) throw tooDeep(first.start)
    if (first.indent >= parentIndent && LIST_ITEM.test(first.content)) return this.list(first, depth + 1)
    return first.indent > parentIndent ? this.mapping(first, depth + 1) : undefined
  }

  private mapping({ indent, start }: Line, depth: number): Value {
    const entries = this.entries(indent, depth)
    return { kind: 'mapping', flow: false, entries, start, end: entries.at(-1)?.value.end ?? start }
  }

  private list({ indent, start }: Line, depth: number): Value {
    const items: Value[] = []
    for (let line; (line = this.lines[this.next]) && line.indent === indent && LIST_ITEM.test(line.content);) {
      const content = line.content.slice(1).trimStart()
      if (RECORD_START.test(content)) {
        // The record's other keys may be indented by any amount past the dash.
        const following = this.lines[this.next + 1]?.indent ?? 0
        const first = {
          content,
          start: line.end - content.length,
          end: line.end,
          indent: Math.max(following, indent + 1),
        }
        this.lines[this.next] = first
        items.push(this.mapping(first, depth + 1))
      } else {
        this.next++
        items.push(this.inline({ start: line.start + 1, end: line.end }, undefined))
      }
    }
    return { kind: 'list', flow: false, items, start, end: items.at(-1)?.end ?? start }
  }

  /** People close a list of several lines under its key, as in JSON. YAML allows that only for a list on its own. */
  private bracketed(rest: Span, key: string, indent: number): Value | undefined {
    if (isFreeText(key) || !OPENS_BRACKET.test(this.text.slice(rest.start, rest.end))) return undefined
    for (let last = this.next, line; (line = this.lines[last]); last++) {
      if (line.indent > indent) continue
      if (RECORD_START.test(line.content) || NEXT_BRACKETED_FIELD.test(line.content)) break
      if (!CLOSES_BRACKET.test(line.content)) continue
      const value = this.yaml({ start: rest.start, end: line.end })
      if (!value || value.kind === 'scalar' || !value.flow) break
      this.next = last + 1
      return value
    }
    return undefined
  }

  /** A sentence may go on over lines that cannot be read as fields. */
  private continued(value: Value, key: string, indent: number): Value {
    if (value.kind !== 'scalar' || !isFreeText(key)) return value
    let { text, end } = value
    const belongs = (line: Line): boolean =>
      line.indent > indent
        ? !RECORD_START.test(line.content)
        : indent === 0 && (LIST_ITEM.test(line.content) || !/:|^\w+：/.test(line.content))
    for (let line; (line = this.lines[this.next]) && belongs(line); this.next++) {
      text = `${text ?? ''}${line.indent > indent ? ' ' : '\n'}${line.content}`
      end = line.end
    }
    return { ...value, text, end }
  }

  private inline(span: Span, key: string | undefined): Value {
    const rest = this.text.slice(span.start, span.end)
    const keepsHash = isFreeText(key) || /^\s*(["']).*\1$/.test(rest)
    const comment = keepsHash ? -1 : rest.search(/\s#/)
    const source = (comment < 0 ? rest : rest.slice(0, comment)).trim()
    const start = source ? span.end - rest.trimStart().length : span.start
    const placed = { start, end: start + source.length }

    if (source === '{}') return { kind: 'mapping', flow: true, entries: [], ...placed }
    if (/^(["']).*\1$/.test(source)) return this.quoted(source, placed)
    if (key !== undefined && !isFreeText(key) && /^\[.*\]$/.test(source) && !WIKI_LINKS.test(source)) {
      const items = [...source.slice(1, -1).matchAll(/\s*(?:"[^"]*"|'[^']*')(?=\s*(?:,|$))|[^,]+/g)]
        .filter(([part]) => part.trim())
        .map(({ 0: part, index }) => ({ start: start + 1 + index, end: start + 1 + index + part.length }))
      return { kind: 'list', flow: true, items: items.map((item) => this.inline(item, undefined)), ...placed }
    }
    return { kind: 'scalar', style: 'plain', text: plainText(source, key), ...placed }
  }

  private quoted(source: string, span: Span): Value {
    const value = this.yaml(span)
    if (value?.kind === 'scalar' && value.end === span.end) return value
    return { kind: 'scalar', style: source.startsWith('"') ? 'double' : 'single', text: source.slice(1, -1), ...span }
  }

  private yaml(span: Span): Value | undefined {
    try {
      return readYaml(this.text, span)
    } catch (error) {
      if (error instanceof FrontMatterError) return undefined
      throw error
    }
  }
}
