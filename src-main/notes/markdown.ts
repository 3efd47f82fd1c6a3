import { parser } from '@lezer/markdown'
import type { Span } from '../base/text/positions'
import { readFrontMatter } from './front-matter/read'

/** A link as written. `start` and `end` cover its target alone, which is what a rename replaces. */
export interface WrittenLink extends Span {
  kind: 'wiki' | 'markdown'
  target: string
  heading?: string
}

export interface WrittenHeading extends Span {
  level: number
  text: string
}

const blockAndCodeParser = parser.configure({ remove: ['Emphasis', 'Link', 'Image', 'LinkEnd', 'Entity', 'HardBreak'] })
const NOT_PROSE = new Set(['FencedCode', 'CodeBlock', 'InlineCode', 'CommentBlock', 'Comment'])
const MAY_HOLD_CODE = /`|~~~|<!--| {4}|\t/

const WIKI_LINK = /(?<!\\)\[\[([^[\]|#\r\n]*?)(?:#([^[\]|\r\n]*?))?(?:\\?\|[^[\]\r\n]*)?\]\]/g
const MARKDOWN_LINK =
  /(\]\(|^ {0,3}\[[^[\]\r\n]+\]: *)<?((?<=<)[^<>#:\r\n]+\.md|[^\s()<>#:]+\.md)(?:#([^\s()<>]*))?(?=[\s)>]|$)/gim
const HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.*)$/gm

/** The parser knows only LF, and is quadratic in the lists and quotes that one line opens. Offsets are kept. */
export function forParser(markdown: string): string {
  return markdown
    .replace(/\r\n/g, ' \n')
    .replace(/\r/g, '\n')
    .replace(/^[-*+>.)\d \t]{200}/gm, (markers) => 'x'.repeat(markers.length))
}

/** The Markdown with its code and comments blanked out, every offset and line kept. */
export function proseOf(markdown: string): string {
  if (!MAY_HOLD_CODE.test(markdown)) return markdown
  let prose = ''
  try {
    blockAndCodeParser.parse(forParser(markdown)).iterate({
      enter: ({ name, from, to }) => {
        if (!NOT_PROSE.has(name)) return true
        prose += markdown.slice(prose.length, from) + markdown.slice(from, to).replace(/[^\r\n]/g, '\uFFFC')
        return false
      },
    })
  } catch (error) {
    // Thousands of nested quotes overflow the parser's stack; the rest is then taken as prose.
    if (!(error instanceof RangeError)) throw error
  }
  return prose + markdown.slice(prose.length)
}

/** Like `proseOf`, for a whole file. Front matter is taken apart, or its indented lines would count as code. */
export function linkableText(text: string): string {
  const bodyStart = readFrontMatter(text).block?.bodyStart ?? 0
  const fields = text.slice(0, bodyStart).replace(/`[^`\r\n]*`/g, (code) => ' '.repeat(code.length))
  return fields + proseOf(text.slice(bodyStart))
}

/** Wiki links, embeds and relative links to Markdown files. Pass the result of `proseOf`. */
export function findLinks(prose: string): WrittenLink[] {
  const links: WrittenLink[] = []
  for (const { 1: written = '', 2: heading, index } of prose.matchAll(WIKI_LINK)) {
    const target = written.trim()
    const start = index + 2 + written.indexOf(target)
    if (target || heading)
      links.push({ kind: 'wiki', target, heading: heading?.trim(), start, end: start + target.length })
  }
  for (const { 0: whole, 1: opening = '', 2: target = '', 3: heading, index } of prose.matchAll(MARKDOWN_LINK)) {
    const start = index + whole.indexOf(target, opening.length)
    const decoded = { target: percentDecode(target), heading: heading && percentDecode(heading) }
    links.push({ kind: 'markdown', ...decoded, start, end: start + target.length })
  }
  return links.sort((a, b) => a.start - b.start)
}

export function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

export function findHeadings(markdown: string, prose: string = proseOf(markdown)): WrittenHeading[] {
  return [...prose.matchAll(HEADING)].map(({ 0: whole, 1: marks = '', 2: title = '', index }) => {
    const end = index + whole.length
    const text = markdown.slice(end - title.length, end).trimEnd()
    return { level: marks.length, text: text.replace(/[ \t]#{1,6}$/, '').trimEnd(), start: index, end }
  })
}

/** What stands under the first heading of that name, up to the next heading that is not deeper. */
export function findSection(markdown: string, name: string, headings = findHeadings(markdown)): Span | undefined {
  const found = headings.findIndex(({ text }) => text.toLowerCase() === name.toLowerCase())
  const heading = headings[found]
  if (!heading) return undefined
  const next = headings.slice(found + 1).find(({ level }) => level <= heading.level)
  return { start: heading.end, end: next?.start ?? markdown.length }
}

/** The words that open the Markdown, past any comments. A list, code or heading there is none, and a table or image ends them. */
export function firstParagraph(markdown: string): Span | undefined {
  let block = blockAndCodeParser.parse(forParser(markdown)).topNode.firstChild
  while (block?.name === 'CommentBlock') block = block.nextSibling
  if (block?.name !== 'Paragraph') return undefined
  const written = markdown.slice(block.from, block.to)
  const cut = proseOf(written).search(/^[ \t]*(?:\||\$\$)|!\[|%%/m)
  const comment = block.getChild('Comment')?.from ?? block.to
  const words = written.slice(0, Math.min(cut < 0 ? written.length : cut, comment - block.from)).trimEnd()
  return words ? { start: block.from, end: block.from + words.length } : undefined
}

/** The headings of a whole file. A comment in its front matter looks like one, and is none. */
export function bodyHeadings(text: string): WrittenHeading[] {
  const offset = readFrontMatter(text).block?.bodyStart ?? 0
  return findHeadings(text.slice(offset)).map((found) => ({
    ...found,
    start: offset + found.start,
    end: offset + found.end,
  }))
}
