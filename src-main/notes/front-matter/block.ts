import matter from 'gray-matter'
import { lineEndAt, nextLineStart, type Span } from '../../base/text/positions'
import { FrontMatterError } from './tree'

/** The lines between the two fences, and where the body begins. */
export interface Block extends Span {
  bodyStart: number
}

/** gray-matter's comment filter is quadratic in a run of blank lines. */
const LONG_BLANK_RUN = /\S\s{2000}/

/**
 * Finds a note's front matter. `text` has no lone CR.
 *
 * The fences are checked here, since gray-matter takes an unclosed block or `---text` for front matter without a word.
 * It then cuts out the block, and parses nothing: its engines are replaced, as one would `eval` a block marked `---js`.
 */
export function findBlock(text: string): Block | undefined {
  const fence = text.length - text.trimStart().length
  if (!text.startsWith('---', fence) || text[fence + 3] === '-') return undefined

  const language = text.slice(fence + 3, lineEndAt(text, fence)).trim()
  if (!/^(?:ya?ml)?$/i.test(language)) {
    throw new FrontMatterError(`Front matter marked "${language.slice(0, 40)}" is not supported; use YAML.`, fence)
  }
  const closing = text.indexOf('\n---', fence)
  if (closing < 0 || text.slice(closing + 4, lineEndAt(text, closing + 1)).trim() !== '') {
    throw new FrontMatterError('The front matter is not closed by a line of three dashes.', fence)
  }
  const fenced = text.slice(fence, closing + 4)
  if (LONG_BLANK_RUN.test(fenced)) {
    throw new FrontMatterError('The front matter holds thousands of blanks in a row.', fence)
  }

  const skip = (): object => ({})
  const { matter: source } = matter(fenced, { engines: { yaml: skip, json: skip, javascript: skip } })
  return {
    start: Math.min(closing + 1, nextLineStart(text, closing - source.length)),
    end: closing + 1,
    bodyStart: nextLineStart(text, closing + 1),
  }
}
