import { parser, Table } from '@lezer/markdown'
import { shortHash } from '../../base/text/hash'
import { lineStartAt, positionsIn, toLf } from '../../base/text/positions'
import { readFrontMatter } from '../../notes/front-matter/read'

export interface Block {
  kind: 'heading' | 'paragraph' | 'list' | 'item' | 'code' | 'table'
  /** As written, but flush left, and without the marks of a heading or of the list or quote that holds it. */
  text: string
  line: number
  /** Of a heading. */
  level: number
  children: Block[]
}

type SyntaxNode = ReturnType<typeof parser.parse>['topNode']

const markdown = parser.configure(Table)
const KINDS: Partial<Record<string, Block['kind']>> = {
  Paragraph: 'paragraph',
  BulletList: 'list',
  OrderedList: 'list',
  ListItem: 'item',
  FencedCode: 'code',
  CodeBlock: 'code',
  Table: 'table',
}
/** What `pk install` writes. Left unclosed, it runs to the end. */
const MANAGED_BLOCK = /^[ \t]*<!-- pk:begin -->[^]*?(?:<!-- pk:end -->|(?![^]))/gm
/** A tag on a line of its own would make the parser take the lines after it for HTML. */
const LONE_TAG = /^<\/?[a-z][\w-]*(?: [^<>\n]*)?>[ \t]*$/gim
/** The parser is quadratic in the lists and quotes that one line opens. */
const DEEP_LINE = /^[-*+>.)\d \t]{200}.*/gm
/** Pasted text has no-break spaces after its bullets and heading marks, where Markdown wants plain ones. */
const PASTED_MARK = /^([ \t>]*(?:[-+*]|#+|\d+[.)]))[\u00a0\u202f\u3000]/gm

const blank = (text: string): string => text.replace(/[^\n]/g, '')

/** The blocks of a Markdown file, without its front matter, its comments and the block that pk itself keeps there. */
export function readBlocks(source: string): Block[] {
  const whole = toLf(source)
  const bodyStart = readFrontMatter(whole).block?.bodyStart ?? 0
  const body = whole.slice(bodyStart).replace(MANAGED_BLOCK, blank).replace(LONE_TAG, '').replace(DEEP_LINE, '')
  const text = blank(whole.slice(0, bodyStart)) + body.replace(PASTED_MARK, '$1 ')
  const locate = positionsIn(text)

  const blocksIn = (parent: SyntaxNode): Block[] => {
    const blocks: Block[] = []
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      const level = Number(/Heading(\d)$/.exec(node.name)?.[1] ?? 0)
      const kind = level ? 'heading' : KINDS[node.name]
      if (node.name === 'Blockquote') blocks.push(...blocksIn(node))
      if (!kind) continue
      const { line } = locate({ start: node.from, end: node.to })
      const children = kind === 'list' || kind === 'item' ? blocksIn(node) : []
      blocks.push({ kind, text: textOf(text, node, kind), line, level, children })
    }
    return blocks
  }
  return blocksIn(markdown.parse(text).topNode)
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
  const all = (blocks: Block[]): string[] => blocks.flatMap((block) => [hashOf(block), ...all(block.children)])
  return new Set([hashOfFile(source), ...all(readBlocks(source))])
}
