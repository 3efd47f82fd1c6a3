import { PkError } from '../../base/errors'
import { lineEndingOf, nextLineStart, positionsIn, type Span } from '../../base/text/positions'
import type { Part } from './part'

export interface Block {
  begin: string
  end: string
  body: string
  /** What a new file starts with. */
  header?: string
  /** Where the block goes in a file that has none: the start of a line. By default, at the end. */
  placeIn?(text: string): number
}

/** Lines between two markers. Everything else in the file is the user's, and keeps its bytes. */
export function managedBlock(file: string, block: Block): Part {
  const { begin, end, body, header = '' } = block
  const written = (eol: string): string => [begin, ...body.split('\n'), end].join(eol)
  return {
    name: begin,
    add(text = header) {
      const eol = lineEndingOf(text)
      const found = findBlock(file, text, block)
      if (found) return text.slice(0, found.start) + written(eol) + text.slice(found.end)
      const at = block.placeIn?.(text) ?? text.length
      if (at < text.length) return text.slice(0, at) + written(eol) + eol + text.slice(at)
      return appendParagraph(text, written(eol))
    },
    remove(text) {
      const found = findBlock(file, text, block)
      if (!found) return text
      const rest = removeParagraph(text, found)
      return rest.replaceAll('\r', '') === header || rest === '' ? undefined : rest
    },
  }
}

export function findBlock(file: string, text: string, { begin, end }: Pick<Block, 'begin' | 'end'>): Span | undefined {
  const markers = [...text.matchAll(/[^\r\n]+/g)].filter(([line]) => [begin, end].includes(line.trimEnd()))
  const [first, second] = markers
  if (!first) return undefined
  if (markers.length === 2 && first[0].trimEnd() === begin && second?.[0].trimEnd() === end) {
    return { start: first.index, end: second.index + second[0].length }
  }
  const { line } = positionsIn(text)({ start: first.index, end: first.index })
  const message = `${file} must have one "${begin}" and then one "${end}". It was left alone.`
  throw new PkError('syntax', message, { file, line })
}

/** A file with no final line break gets none, so that removal can tell how it ended. */
export function appendParagraph(text: string, paragraph: string): string {
  const eol = lineEndingOf(text)
  if (!text) return paragraph + eol
  return /[\r\n]$/.test(text) ? text + eol + paragraph + eol : text + eol + eol + paragraph
}

/** The reverse of `appendParagraph`, also for lines that are no longer the last. */
export function removeParagraph(text: string, { start, end }: Span): string {
  const before = text.slice(0, start)
  const after = text.slice(nextLineStart(text, end))
  if (after) return before + (/(?:^|\n)\r?\n$|^$/.test(before) ? after.replace(/^\r?\n/, '') : after)
  return before.replace(end === text.length ? /(?:\r?\n){1,2}$/ : /(?<=\n)\r?\n$/, '')
}
