import { lineEndAt, nextLineStart, type Span } from '../../base/text/positions'
import { findBlock, type Block } from './block'
import { readLines } from './line-reader'
import { FrontMatterError, type Entry } from './tree'
import { readYaml } from './yaml-reader'

export interface FrontMatter {
  /** Absent when the note has none, or its fences are broken. */
  block?: Block
  entries: Entry[]
  /** The first thing that could not be read. Other keys are still in `entries`. */
  error?: FrontMatterError
}

/** Reads valid YAML, and falls back key by key to plain `key: value` lines. Never throws. */
export function readFrontMatter(noteText: string): FrontMatter {
  const text = noteText.replace(/\r(?!\n)/g, '\n')
  const block = attempt(() => findBlock(text))
  if (block instanceof FrontMatterError) return { entries: [], error: block }
  if (!block) return { entries: [] }

  const whole = attempt(() => yamlEntries(text, block))
  if (Array.isArray(whole)) return { block, entries: whole }
  if (whole.code === 'limit-exceeded') return { block, entries: [], error: whole }

  const parts = keySpans(text, block).map((span) => attempt(() => keyEntries(text, span)))
  const error = parts.find((part) => part instanceof FrontMatterError)
  return { block, entries: parts.filter((part) => Array.isArray(part)).flat(), error: error && asSentence(error) }
}

function attempt<T>(read: () => T): T | FrontMatterError {
  try {
    return read()
  } catch (error) {
    if (error instanceof FrontMatterError) return error
    throw error
  }
}

function asSentence(error: FrontMatterError): FrontMatterError {
  if (error.code === 'limit-exceeded') return error
  return new FrontMatterError(`The front matter cannot be read: ${error.message}.`, error.offset)
}

function yamlEntries(text: string, span: Span): Entry[] {
  const value = readYaml(text, span)
  if (!value || (value.kind === 'scalar' && value.start === value.end)) return []
  if (value.kind !== 'mapping') throw new FrontMatterError('expected "key: value"', value.start)
  // YAML reads `title:fix: retry` as the key `title:fix`.
  const misread = value.entries.find(({ key, start }) => /^[a-z_]+:./.test(key) && text.startsWith(key, start))
  if (misread && /^(?:title|summary|decision_summary|topic):/.test(misread.key)) {
    throw new FrontMatterError('expected a space after the colon', misread.start)
  }
  return value.entries
}

function keyEntries(text: string, span: Span): Entry[] {
  const asYaml = attempt(() => yamlEntries(text, span))
  if (Array.isArray(asYaml)) return asYaml
  if (asYaml.code === 'limit-exceeded') throw asYaml
  return readLines(text, span)
}

/** Splits the block before each line that starts a top-level key. */
function keySpans(text: string, block: Span): Span[] {
  const starts = [block.start]
  for (let start = nextLineStart(text, block.start); start < block.end; start = nextLineStart(text, start)) {
    if (/^[^\s#\]}-][^:]*:/.test(text.slice(start, lineEndAt(text, start)))) starts.push(start)
  }
  return starts.map((start, n) => ({ start, end: starts[n + 1] ?? block.end }))
}
