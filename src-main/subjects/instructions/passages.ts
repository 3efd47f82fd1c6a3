import { oneLine } from '../../base/text/excerpt'
import { unique } from '../../base/text/order'
import { hashesOf, hashOf, readDocument, type Block } from './blocks'

/** Lines count from 1, and `endLine` is the last. */
export interface PassagePlace {
  path: string
  line: number
  endLine: number
}

/** A part of a source that can stand alone, in its author's words. Nothing here decides whether it is a rule. */
export interface PassageText extends PassagePlace {
  /** Its lines as they are written, with LF endings. */
  text: string
  /** Outermost first. A line in bold, and a tag such as `<never>` around it, count as headings. */
  headings: string[]
  /** The paragraph that introduces it, such as "Ask first:". Without it the passage may say the opposite. */
  leadIn: string
}

export interface ReadPassage extends PassageText {
  /** Without the marks of its list or quotation, so that renumbering changes nothing. */
  wording: string
  blockHashes: string[]
}

type LeadIn = Pick<Block, 'line' | 'text'>

const BOLD_LABEL = /^[^\p{L}\p{N}*_]*(\*\*|__)(?:(?!\1).)*[^\s.!。！*_]\1[:：]?$/u
const ENDS_IN_COLON = /[:：][*_\s]*$/
const ONLY_IMPORTS = /^(?:\s*@\S+)+\s*$/
const LIST_MARK = /^[ \t>]*(?:[-+*]|\d+[.)])[ \t]/gm
const MAX_LEAD_IN = 400

/** Each top-level list item, paragraph, table and quotation of a source, with the code blocks that follow it. */
export function readPassages(path: string, source: string): ReadPassage[] {
  const { blocks, lines, tags } = readDocument(source)
  const passages: ReadPassage[] = []
  let headings: { level: number; text: string }[] = []
  let label: string | undefined
  /** The paragraph above the present block, or above the run of lists that it belongs to. */
  let above: LeadIn | undefined
  let last: ReadPassage | undefined

  const textOf = (line: number, endLine: number): string =>
    lines
      .slice(line - 1, endLine)
      .join('\n')
      .trimEnd()
  const add = (block: Block, leadIn: LeadIn | undefined): void => {
    const { line, endLine } = block
    const around = tags.filter((tag) => tag.line < line && line < tag.endLine).map(({ name }) => `<${name}>`)
    last = {
      path,
      line,
      endLine,
      text: textOf(line, endLine),
      headings: [...headings.map(({ text }) => text), ...(label ? [label] : []), ...around],
      leadIn: leadIn?.text ?? '',
      wording: block.text.replace(LIST_MARK, ''),
      blockHashes: unique(hashesOf(block)),
    }
    passages.push(last)
  }

  for (const block of blocks) {
    const { kind, text, level } = block
    if (kind === 'heading') {
      headings = [...headings.filter((outer) => outer.level < level), { level, text: oneLine(text) }]
      label = above = last = undefined
    } else if (kind === 'list') {
      for (const item of block.children) if (item.children.length > 0) add(item, above)
    } else if (kind === 'code' && last) {
      last.endLine = block.endLine
      last.text = textOf(last.line, last.endLine)
      last.wording += `\n${text}`
      last.blockHashes.push(hashOf(block))
      if (above && !ENDS_IN_COLON.test(above.text)) above = undefined
    } else if (!ONLY_IMPORTS.test(text)) {
      const isLabel = kind === 'paragraph' && BOLD_LABEL.test(text)
      if (isLabel) label = undefined
      const isNext = above?.line === last?.line
      add(
        block,
        !isLabel && isNext && above && (kind === 'table' || ENDS_IN_COLON.test(above.text)) ? above : undefined,
      )
      if (isLabel) label = oneLine(text.replace(/\*\*|__/g, ''))
      above = kind === 'paragraph' && !isLabel ? { line: block.line, text: shortened(oneLine(text)) } : undefined
    }
  }
  return passages
}

/** What a long paragraph says of the list below it is at its start or at its end. */
function shortened(paragraph: string): string {
  if (paragraph.length <= MAX_LEAD_IN) return paragraph
  const sentences = [...new Intl.Segmenter('en', { granularity: 'sentence' }).segment(paragraph)]
  if (sentences.length < 3) return paragraph
  return [sentences[0], sentences.at(-1)].map((sentence) => sentence?.segment.trim()).join(' … ')
}
