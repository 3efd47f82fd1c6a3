import { unique } from '../../base/text/order'
import { hashesOf, hashOf, readDocument } from './blocks'
import { outlineOf } from './outline'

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

const LIST_MARK = /^[ \t>]*(?:[-+*]|\d+[.)])[ \t]/gm

/** Each top-level list item, paragraph, table and quotation of a source, with the code blocks that follow it. */
export function readPassages(path: string, source: string): ReadPassage[] {
  const document = readDocument(source)
  return outlineOf(document).map(({ block, examples, headings, leadIns }) => {
    const { line } = block
    const { endLine } = examples.at(-1) ?? block
    return {
      path,
      line,
      endLine,
      text: document.lines
        .slice(line - 1, endLine)
        .join('\n')
        .trimEnd(),
      headings: headings.map(({ text }) => text),
      leadIn: leadIns.map(({ text }) => text).join(' '),
      wording: [block.text.replace(LIST_MARK, ''), ...examples.map(({ text }) => text)].join('\n'),
      blockHashes: [...unique(hashesOf(block)), ...examples.map(hashOf)],
    }
  })
}
