import {
  COLLECTION_STYLE,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type AliasEvent,
  type Event,
  type MappingEvent,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml'
import { MAX_FRONT_MATTER_DEPTH, MAX_YAML_ALIASES } from '../../base/limits'
import { lineEndAt, type Span } from '../../base/text/positions'
import { FrontMatterError, isFreeText, plainText, type Entry, type List, type Mapping, type Value } from './tree'

type NodeEvent = ScalarEvent | SequenceEvent | MappingEvent

export function tooDeep(offset: number): FrontMatterError {
  const message = `The front matter is nested deeper than the limit of ${MAX_FRONT_MATTER_DEPTH} levels.`
  return new FrontMatterError(message, offset, 'limit-exceeded')
}

/** Reads a span of the note as YAML, keeping where each value stands. Throws a FrontMatterError. */
export function readYaml(text: string, span: Span): Value | undefined {
  const source = text.slice(span.start, span.end)
  try {
    return new TreeBuilder(source, span.start, parseEvents(source, { maxDepth: MAX_FRONT_MATTER_DEPTH * 2 })).document()
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    const offset = span.start + Math.min(error.mark?.position ?? 0, source.trimEnd().length)
    throw error.reason.includes('maxDepth') ? tooDeep(offset) : new FrontMatterError(error.reason, offset)
  }
}

class TreeBuilder {
  private next = 0
  /** The end of the last token read. Events give no place for colons, closing brackets or empty values. */
  private cursor = 0
  /** Counts an alias inside an aliased value each time that it is reached, which is what a bomb multiplies. */
  private aliasUses = 0
  private readonly anchors = new Map<string, { value: Value; aliasUses: number }>()

  constructor(
    private readonly source: string,
    private readonly base: number,
    private readonly events: Event[],
  ) {}

  document(): Value | undefined {
    if (this.events[this.next++]?.type !== EVENT_ID.DOCUMENT) return undefined
    const value = this.value(undefined, 1)
    if (this.events[this.next + 1]) throw new FrontMatterError('a second YAML document begins', this.base + this.cursor)
    return value
  }

  /** `key` is given for the value of a block mapping. */
  private value(key: string | undefined, depth: number): Value {
    const event = this.events[this.next++]
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) throw new Error('Unbalanced YAML')
    if (event.type === EVENT_ID.ALIAS) return this.alias(event)
    if (event.type !== EVENT_ID.SCALAR && depth > MAX_FRONT_MATTER_DEPTH) throw tooDeep(this.base + event.start)

    const from = this.cursor
    const usesBefore = this.aliasUses
    const value = event.type === EVENT_ID.SCALAR ? this.scalar(event, key) : this.collection(event, depth)
    if (event.anchorStart >= 0) {
      const name = this.source.slice(event.anchorStart, event.anchorEnd)
      this.anchors.set(name, { value, aliasUses: this.aliasUses - usesBefore })
    }
    return isFreeText(key) ? this.asSentence(value, event, from, key) : value
  }

  /** YAML takes `fix #12`, `[WIP]` and `!important rule` apart. In a free-text field they are the text. */
  private asSentence(value: Value, event: NodeEvent, from: number, key: string | undefined): Value {
    const isPlain = value.kind === 'scalar' && value.style === 'plain'
    const lineEnd = lineEndAt(this.source, from)
    const line = this.source.slice(from, lineEnd)
    if (this.cursor > lineEnd) {
      if (!isPlain || value.text === null) return value
      const rest = this.source.slice(this.cursor, lineEndAt(this.source, this.cursor)).trimEnd()
      return { ...value, text: value.text + rest, end: value.end + rest.length }
    }
    const anchor = this.source.slice(event.anchorStart, event.anchorEnd)
    const meantAsYaml = line.trimStart().startsWith('!!') || (anchor !== '' && this.source.includes(`*${anchor}`))
    if (meantAsYaml || line.trim() === '' || /^\s*["'|>]/.test(line)) return value
    const start = this.base + lineEnd - line.trimStart().length
    return { kind: 'scalar', style: 'plain', text: plainText(line.trim(), key), start, end: start + line.trim().length }
  }

  private alias({ anchorStart, anchorEnd }: AliasEvent): Value {
    const start = this.base + anchorStart - 1
    const anchor = this.anchors.get(this.source.slice(anchorStart, anchorEnd))
    if (!anchor) throw new FrontMatterError('an alias has no anchor', start)
    this.aliasUses += 1 + anchor.aliasUses
    if (this.aliasUses > MAX_YAML_ALIASES) {
      const message = `The front matter uses more than the limit of ${MAX_YAML_ALIASES} YAML aliases.`
      throw new FrontMatterError(message, start, 'limit-exceeded')
    }
    this.cursor = anchorEnd
    return { ...anchor.value, start, end: this.base + anchorEnd, alias: true }
  }

  private scalar(event: ScalarEvent, key: string | undefined): Value {
    const { base, cursor } = this
    if (event.valueStart < 0)
      return { kind: 'scalar', style: 'plain', text: null, start: base + cursor, end: base + cursor }
    const text = getScalarValue(this.source, event)
    if (event.style === SCALAR_STYLE.PLAIN) {
      this.cursor = event.valueEnd
      const span = { start: base + event.valueStart, end: base + event.valueEnd }
      return { kind: 'scalar', style: 'plain', text: plainText(text, key), ...span }
    }
    if (event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED) {
      this.cursor = event.valueEnd + 1
      const style = event.style === SCALAR_STYLE.SINGLE_QUOTED ? 'single' : 'double'
      return { kind: 'scalar', style, text, start: base + event.valueStart - 1, end: base + this.cursor }
    }
    const header = this.find(event.style === SCALAR_STYLE.LITERAL_BLOCK ? '|' : '>')
    this.cursor = header + this.source.slice(header, event.valueEnd).trimEnd().length
    return { kind: 'scalar', style: 'block', text, start: base + header, end: base + this.cursor }
  }

  private collection(event: SequenceEvent | MappingEvent, depth: number): List | Mapping {
    const flow = event.style === COLLECTION_STYLE.FLOW
    const isList = event.type === EVENT_ID.SEQUENCE
    const bracketed = flow && this.source[event.start] === (isList ? '[' : '{')
    const items: Value[] = []
    const entries: Entry[] = []
    this.cursor = event.start + Number(bracketed)
    while (this.events[this.next]?.type !== EVENT_ID.POP) {
      if (isList && !flow) this.cursor = this.find('-') + 1
      if (isList) items.push(this.value(undefined, depth + 1))
      else entries.push(this.entry(flow, depth))
    }
    this.next++
    if (bracketed) this.cursor = this.find(isList ? ']' : '}') + 1
    const end = bracketed ? 0 : (items.at(-1) ?? entries.at(-1)?.value)?.end
    const placed = { flow, start: this.base + event.start, end: Math.max(this.base + this.cursor, end ?? 0) }
    return isList ? { kind: 'list', items, ...placed } : { kind: 'mapping', entries, ...placed }
  }

  private entry(flow: boolean, depth: number): Entry {
    const { start, end, ...name } = this.value(undefined, depth + 1)
    const written = this.source.slice(start - this.base, end - this.base)
    const key = name.kind === 'scalar' ? (name.text ?? written) : written
    this.cursor += /^[ \t]*:/.exec(this.source.slice(this.cursor, this.cursor + 200))?.[0].length ?? 0
    return { key, start, afterColon: this.base + this.cursor, value: this.value(flow ? undefined : key, depth + 1) }
  }

  /** The next such sign outside comments. */
  private find(sign: string): number {
    for (let offset = this.cursor; offset < this.source.length; offset++) {
      if (this.source[offset] === sign) return offset
      if (this.source[offset] === '#') offset = lineEndAt(this.source, offset)
    }
    return this.cursor
  }
}
