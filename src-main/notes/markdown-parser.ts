import { parser, type BlockParser, type InlineContext, type InlineParser } from '@lezer/markdown'
import { wikiLinkParser } from './wiki-links'

const [LESS_THAN, BACKTICK] = ['<'.charCodeAt(0), '`'.charCodeAt(0)]

const lastClosers = new WeakMap<InlineContext, Map<string, number>>()

/** Lezer reads on to the paragraph's end from each opener that is never closed. This reads it once for all of them. */
function closesAfter(context: InlineContext, closer: string, position: number): boolean {
  let last = lastClosers.get(context)
  if (!last) {
    last = new Map()
    for (const { 0: sign, index } of context.text.matchAll(/-->|`+/g)) last.set(sign, context.offset + index)
    lastClosers.set(context, last)
  }
  return (last.get(closer) ?? -1) >= position
}

/** Of inline HTML, only comments hide text. */
const comments: InlineParser = {
  name: 'Comment',
  before: 'Link',
  parse(context, next, position) {
    if (next !== LESS_THAN || !context.text.startsWith('<!--', position - context.offset)) return -1
    if (!closesAfter(context, '-->', position + 2)) return -1
    const end = context.offset + context.text.indexOf('-->', position + 2 - context.offset) + 3
    return context.addElement(context.elt('Comment', position, end))
  },
}

/** Steps over backticks that open no code. Single ones, the usual kind, can be left unclosed only once. */
const unclosedCode: InlineParser = {
  name: 'UnclosedCode',
  before: 'InlineCode',
  parse(context, next, position) {
    if (next !== BACKTICK) return -1
    let end = position + 1
    while (context.char(end) === BACKTICK) end++
    return end - position === 1 || closesAfter(context, context.slice(position, end), end) ? -1 : end
  },
}

const PLAIN_RUN = /[^\\`<![]+/y

/** Steps over words at once, where Lezer would offer each letter to every inline parser. */
const plainText: InlineParser = {
  name: 'PlainText',
  before: 'Escape',
  parse(context, _next, position) {
    PLAIN_RUN.lastIndex = position - context.offset
    return PLAIN_RUN.test(context.text) ? context.offset + PLAIN_RUN.lastIndex : -1
  },
}

/** Lezer inserts a paragraph's `>` marks among its code and links one at a time, which is quadratic. Nothing reads them. */
const withoutQuoteMarks: BlockParser = {
  name: 'WithoutQuoteMarks',
  before: 'SetextHeading',
  leaf: () => ({
    // `marks` is missing from Lezer's types, and no public call leaves them out of an underlined heading.
    nextLine(_context, _line, leaf) {
      Object.assign(leaf, { marks: [] })
      return false
    },
    finish: () => false,
  }),
}

const markdownParser = parser.configure([
  {
    defineNodes: ['WikiLink'],
    parseInline: [plainText, unclosedCode, comments, wikiLinkParser],
    parseBlock: [withoutQuoteMarks],
  },
  // The engine needs none of these, and several take quadratic time on openers that are never closed.
  { remove: ['Emphasis', 'Link', 'Image', 'LinkEnd', 'LinkReference', 'HTMLTag', 'Entity', 'HardBreak'] },
])

/** Lezer knows only LF, and is quadratic in the lists and quotes that one line opens. Offsets are kept. */
export function forParser(markdown: string): string {
  return markdown
    .replace(/\r\n/g, ' \n')
    .replace(/\r/g, '\n')
    .replace(/^( {0,3}#{1,6})\t/gm, '$1 ')
    .replace(/^[-*+>.)\d \t]{200}/gm, (markers) => 'x'.repeat(markers.length))
}

/** The tree of blocks, code, comments and wiki links. */
export function parseMarkdown(markdown: string): ReturnType<typeof parser.parse> {
  return markdownParser.parse(forParser(markdown))
}
