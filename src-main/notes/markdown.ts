import { percentDecode } from '../base/text/percent-decode'
import type { Span } from '../base/text/positions'
import { readFrontMatter } from './front-matter/read'
import { parseMarkdown } from './markdown-parser'
import { scanWikiLinks, wikiLinkAt, type WikiLink } from './wiki-links'

export { forParser } from './markdown-parser'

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

export interface MarkdownParts {
  /** The Markdown with its code and comments blanked out, every offset and line kept. */
  prose: string
  headings: WrittenHeading[]
  wikiLinks: WikiLink[]
}

const NOT_PROSE = new Set(['FencedCode', 'CodeBlock', 'InlineCode', 'CommentBlock', 'Comment'])
const MAY_HOLD_CODE = /`|~~~|<!--| {4}|\t/
const MAY_UNDERLINE = /\S *(?:\r\n?|\n) {0,3}(?:=+|-+) *$/m

const MARKDOWN_LINK =
  /(\]\(|^ {0,3}\[[^[\]\r\n]+\]: *)<?((?<=<)[^<>#:\r\n]+\.md|[^\s()<>#:]+\.md)(?:#([^\s()<>]*))?(?=[\s)>]|$)/gim
const LINK_DEFINITION = /^\[[^[\]]+\]:/
const HASH_HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.*)$/gm

/** Parses once. Most notes have no code and no underlined heading, and reading their lines gives the same, sooner. */
export function readMarkdown(markdown: string): MarkdownParts {
  if (MAY_HOLD_CODE.test(markdown) || MAY_UNDERLINE.test(markdown)) {
    try {
      return readTree(markdown)
    } catch (error) {
      // Thousands of nested quotes overflow the parser's stack; the text is then read by lines.
      if (!(error instanceof RangeError)) throw error
    }
  }
  return { prose: markdown, headings: hashHeadings(markdown, 0, markdown.length), wikiLinks: scanWikiLinks(markdown) }
}

function readTree(markdown: string): MarkdownParts {
  let prose = ''
  const headings: WrittenHeading[] = []
  const wikiLinks: WikiLink[] = []
  parseMarkdown(markdown).iterate({
    enter: (node) => {
      const { name, from, to } = node
      if (NOT_PROSE.has(name)) {
        prose += markdown.slice(prose.length, from) + markdown.slice(from, to).replace(/[^\r\n]/g, '\uFFFC')
        return false
      }
      if (name === 'WikiLink') {
        const link = wikiLinkAt(markdown, from)
        if (link) wikiLinks.push(link)
      } else if (name.startsWith('ATXHeading')) {
        headings.push(...hashHeadings(markdown, lineStart(markdown, from), to))
      } else if (name.startsWith('SetextHeading') && node.matchContext(['Document'])) {
        headings.push(...underlinedHeading(markdown, Number(name.at(-1)), from, to))
      } else if (name === 'HTMLBlock') {
        // The tree does not look inside HTML, but people write Markdown straight after `<details>`.
        for (const heading of hashHeadings(markdown, from, to)) headings.push(heading)
        for (const link of scanWikiLinks(markdown, { start: from, end: to })) wikiLinks.push(link)
      }
      return true
    },
  })
  return { prose: prose + markdown.slice(prose.length), headings, wikiLinks }
}

function lineStart(text: string, offset: number): number {
  let start = offset
  while (start > 0 && !'\r\n'.includes(text.charAt(start - 1))) start--
  return start
}

/** Only those that begin their line: a heading inside a quote opens no section of the note. */
function hashHeadings(markdown: string, from: number, to: number): WrittenHeading[] {
  return [...markdown.slice(from, to).matchAll(HASH_HEADING)].map(
    ({ 0: whole, 1: marks = '', 2: title = '', index }) => {
      const text = title
        .trimEnd()
        .replace(/[ \t]#{1,6}$/, '')
        .trimEnd()
      return { level: marks.length, text, start: from + index, end: from + index + whole.length }
    },
  )
}

function underlinedHeading(markdown: string, level: number, from: number, to: number): WrittenHeading[] {
  const written = markdown.slice(from, to).replace(/\r$/, '')
  if (LINK_DEFINITION.test(written)) return []
  const lines = written.split(/\r\n?|\n/).slice(0, -1)
  const text = lines.map((line) => line.trim()).join(' ')
  return [{ level, text, start: lineStart(markdown, from), end: from + written.length }]
}

/** The Markdown with its code and comments blanked out, every offset and line kept. */
export function proseOf(markdown: string): string {
  return MAY_HOLD_CODE.test(markdown) ? readMarkdown(markdown).prose : markdown
}

/** The wiki links and embeds that stand outside code and comments. */
export function findWikiLinks(markdown: string): WikiLink[] {
  return markdown.includes('[[') ? readMarkdown(markdown).wikiLinks : []
}

/** Like `proseOf`, for a whole file. Front matter is taken apart, or its indented lines would count as code. */
export function linkableText(text: string): string {
  const bodyStart = readFrontMatter(text).block?.bodyStart ?? 0
  const fields = text.slice(0, bodyStart).replace(/`[^`\r\n]*`/g, (code) => ' '.repeat(code.length))
  return fields + proseOf(text.slice(bodyStart))
}

/** Wiki links, embeds and relative links to Markdown files. Pass the result of `proseOf`. */
export function findLinks(prose: string, wikiLinks: WikiLink[] = scanWikiLinks(prose)): WrittenLink[] {
  const links = wikiLinks.map(({ target, heading, targetSpan }): WrittenLink => ({
    kind: 'wiki',
    target,
    heading,
    ...targetSpan,
  }))
  for (const { 0: whole, 1: opening = '', 2: target = '', 3: heading, index } of prose.matchAll(MARKDOWN_LINK)) {
    const start = index + whole.indexOf(target, opening.length)
    const decoded = { target: percentDecode(target), heading: heading && percentDecode(heading) }
    links.push({ kind: 'markdown', ...decoded, start, end: start + target.length })
  }
  return links.sort((a, b) => a.start - b.start)
}

export function findHeadings(markdown: string): WrittenHeading[] {
  return readMarkdown(markdown).headings
}

/** What stands under the first heading of that name, up to the next heading that is not deeper. */
export function findSection(markdown: string, name: string, headings = findHeadings(markdown)): Span | undefined {
  const found = headings.findIndex(({ text }) => text.toLowerCase() === name.toLowerCase())
  const heading = headings[found]
  if (!heading) return undefined
  const next = headings.slice(found + 1).find(({ level }) => level <= heading.level)
  return { start: heading.end, end: next?.start ?? markdown.length }
}

/** The opening paragraph after any comments, up to a table or image. Undefined if a list, code or heading comes first. */
export function firstParagraph(markdown: string): Span | undefined {
  let block = parseMarkdown(markdown).topNode.firstChild
  while (block?.name === 'CommentBlock') block = block.nextSibling
  if (block?.name !== 'Paragraph') return undefined
  const written = markdown.slice(block.from, block.to)
  if (LINK_DEFINITION.test(written)) return undefined
  const cut = proseOf(written).search(/^[ \t]*(?:\||\$\$)|!\[|%%/m)
  const comment = block.getChild('Comment')?.from ?? block.to
  const words = written.slice(0, Math.min(cut < 0 ? written.length : cut, comment - block.from)).trimEnd()
  return words ? { start: block.from, end: block.from + words.length } : undefined
}

/** The headings of a whole file. Its front matter is skipped, where a `# comment` would look like one. */
export function bodyHeadings(text: string): WrittenHeading[] {
  const offset = readFrontMatter(text).block?.bodyStart ?? 0
  return findHeadings(text.slice(offset)).map((found) => ({
    ...found,
    start: offset + found.start,
    end: offset + found.end,
  }))
}
