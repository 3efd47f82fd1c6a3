import { parser, Table } from '@lezer/markdown'
import { shortHash } from '../../base/text/hash'
import { lineStartAt, positionsIn, toLf } from '../../base/text/positions'
import { readFrontMatter } from '../../notes/front-matter/read'

export interface Block {
  kind: 'heading' | 'paragraph' | 'list' | 'item' | 'code' | 'table' | 'quote' | 'html'
  /** As written, but flush left, and without the marks of a heading or of the list or quote that holds it. */
  text: string
  line: number
  endLine: number
  /** Of a heading. */
  level: number
  children: Block[]
}

type SyntaxNode = ReturnType<typeof parser.parse>['topNode']

/** Only blocks are wanted, and some inline parsers take quadratic time on openers that are never closed. */
const INLINE = ['Escape', 'Entity', 'InlineCode', 'HTMLTag', 'Emphasis', 'HardBreak', 'Link', 'Image', 'LinkEnd']
const markdown = parser.configure([Table, { remove: INLINE }])
const KINDS: Partial<Record<string, Block['kind']>> = {
  Paragraph: 'paragraph',
  BulletList: 'list',
  OrderedList: 'list',
  ListItem: 'item',
  FencedCode: 'code',
  CodeBlock: 'code',
  Table: 'table',
  Blockquote: 'quote',
  HTMLBlock: 'html',
}
/** What `pk install` and `pk export` write. Left unclosed, it runs to the end. */
const MANAGED_BLOCK = /^[ \t]*<!-- pk:(?:begin -->|export for )[^]*?(?:<!-- pk:(?:export )?end -->|(?![^]))/gm
/** A tag on a line of its own would make the parser take the lines after it for HTML. */
const LONE_TAG = /^<(\/?)([a-z][\w-]*)(?: [^<>\n]*)?>[ \t]*$/gim
/** These lay a page out. Any other, such as `<never>`, says something about the text inside it. */
const LAYOUT_TAG = /^(?:details|summary|div|p|section|center|table|thead|tbody|tr|td|th|ul|ol|li|a|picture)$/i
/** The parser is quadratic in the lists and quotes that one line opens. */
const DEEP_LINE = /^[-*+>.)\d \t]{200}.*/gm
/** Pasted text has no-break spaces after its bullets and heading marks, where Markdown wants plain ones. */
const PASTED_MARK = /^([ \t>]*(?:[-+*]|#+|\d+[.)]))[\u00a0\u202f\u3000]/gm

const MAX_DEPTH = 32

const blank = (text: string): string => text.replace(/[^\n]/g, '')

export interface Tag {
  name: string
  line: number
  endLine: number
}

export interface MarkdownDocument {
  blocks: Block[]
  /** As written, but empty where the front matter and pk's own block are. */
  lines: string[]
  /** Pairs of tags that stand on lines of their own, outermost first. */
  tags: Tag[]
}

/** A Markdown file without its front matter, its comments and the block that pk itself keeps there. */
export function readDocument(source: string): MarkdownDocument {
  const whole = toLf(source)
  const bodyStart = readFrontMatter(whole).block?.bodyStart ?? 0
  const written = blank(whole.slice(0, bodyStart)) + whole.slice(bodyStart).replace(MANAGED_BLOCK, blank)
  const text = written.replace(LONE_TAG, '').replace(DEEP_LINE, '').replace(PASTED_MARK, '$1 ')
  const locate = positionsIn(text)
  const lineAt = (offset: number): number => locate({ start: offset, end: offset }).line

  const blocksIn = (parent: SyntaxNode, depth: number): Block[] => {
    const blocks: Block[] = []
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      const level = Number(/Heading(\d)$/.exec(node.name)?.[1] ?? 0)
      const kind = level ? 'heading' : KINDS[node.name]
      if (!kind) continue
      const end = node.from + text.slice(node.from, node.to).trimEnd().length
      const children = ['list', 'item', 'quote'].includes(kind) && depth < MAX_DEPTH ? blocksIn(node, depth + 1) : []
      blocks.push({
        kind,
        text: textOf(text, node, kind),
        line: lineAt(node.from),
        endLine: lineAt(end),
        level,
        children,
      })
    }
    return blocks
  }
  const blocks = blocksIn(markdown.parse(text).topNode, 0)
  return { blocks, lines: written.split('\n'), tags: tagsIn(written, blocks) }
}

function tagsIn(text: string, blocks: Block[]): Tag[] {
  const locate = positionsIn(text)
  const inCode = new Set(
    blocks.flatMap(({ kind, line, endLine }) =>
      kind === 'code' ? Array.from({ length: endLine - line }, (_, n) => line + n) : [],
    ),
  )
  const open = new Map<string, number>()
  const tags: Tag[] = []
  for (const { 1: isClosing, 2: name = '', index } of text.matchAll(LONE_TAG)) {
    const { line } = locate({ start: index, end: index })
    if (inCode.has(line) || LAYOUT_TAG.test(name)) continue
    const opened = open.get(name)
    if (isClosing && opened) tags.push({ name, line: opened, endLine: line })
    open.set(name, isClosing ? 0 : line)
  }
  return tags.sort((a, b) => a.line - b.line)
}

/** The blocks that import reads: a quotation's own stand in its place, and HTML is left out. */
export function readBlocks(source: string): Block[] {
  return unquoted(readDocument(source).blocks)
}

export function unquoted(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'quote') return unquoted(block.children)
    return block.kind === 'html' ? [] : { ...block, children: unquoted(block.children) }
  })
}

function textOf(source: string, { name, from, to }: SyntaxNode, kind: Block['kind']): string {
  const written = source.slice(from, to)
  if (kind === 'heading') return written.replace(/^#+|\s#+\s*$|\n\s*[=-]+\s*$/g, '').trim()
  const margin = new RegExp(`\\n[ \\t>]{0,${from - lineStartAt(source, from)}}`, 'g')
  const flush = written.replace(margin, '\n').trimEnd()
  return name === 'CodeBlock' ? `\`\`\`\n${flush}\n\`\`\`` : flush
}

/**
 * Names a block's wording. Wrapping, indentation, emphasis, bullets and numbering do not count.
 * Notes store the result, so it must never change.
 */
export function hashOf({ text }: Pick<Block, 'text'>): string {
  return shortHash(
    text
      .normalize('NFC')
      .replace(/^[ \t>]*(?:[-+*]|\d+[.)])[ \t]/gm, '')
      .replace(/-{3,}|[\s*_]/g, ''),
  )
}

/** A decision record is one passage. */
export function hashOfFile(source: string): string {
  return hashOf({ text: toLf(source) })
}

/** Everything in a file that a note's `import_hashes` can name. */
export function hashesIn(source: string): Set<string> {
  return new Set([hashOfFile(source), ...readBlocks(source).flatMap(hashesOf)])
}

export function hashesOf(block: Block): string[] {
  return [hashOf(block), ...block.children.flatMap(hashesOf)]
}
