import type { Span } from '../../../src-main/base/text/positions'
import { findHeadings, proseOf } from '../../../src-main/notes/markdown'

interface Section extends Span {
  /** Where its text begins, under the heading. */
  textStart: number
}

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** `A#B` is the heading B after the heading A. Obsidian and GitHub each drop punctuation in their own way. */
function headingSection(body: string, name: string): Section | undefined {
  const headings = findHeadings(body)
  let index = -1
  for (const part of name.split('#')) {
    const after = index
    index = headings.findIndex(({ text }, at) => at > after && text === part)
    if (index < 0) index = headings.findIndex(({ text }, at) => at > after && letters(text) === letters(part))
    if (index < 0) return undefined
  }
  const [heading, ...later] = headings.slice(index)
  return (
    heading && {
      start: heading.start,
      textStart: heading.end,
      end: later.find(({ level }) => level <= heading.level)?.start ?? body.length,
    }
  )
}

/** The paragraph or list item that ends in `^id`, or the block above a line that holds only that. */
function markedBlock(body: string, mark: string): Section | undefined {
  const found = [...proseOf(body).matchAll(/(?<=^|\s)\^[\w-]+(?= *$)/gm)].find(([written]) => written === mark)
  if (!found) return undefined
  const before = body.slice(0, found.index).trimEnd()
  const line = before.lastIndexOf('\n') + 1
  const isItem = found.index - before.length < 2 && /^\s*(?:[-*+]|\d+[.)]) /.test(before.slice(line))
  const start = isItem ? line : before.lastIndexOf('\n\n') + 1
  const textStart = before.length - before.slice(start).trimStart().length
  return { start: textStart, textStart, end: before.length }
}

/** The part of a note's body that a link names after its `#`: a heading with all under it, or a block. */
export function noteSection(body: string, name: string): Section | undefined {
  return name.startsWith('^') ? markedBlock(body, name) : headingSection(body, name)
}
