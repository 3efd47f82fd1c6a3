import { setImmediate as nextTurn } from 'node:timers/promises'
import { languageOf } from '../../base/code/language'
import { parseCode, type ParsedCode, type SyntaxNode } from '../../base/code/parse'
import { toFailure } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { readBytes } from '../../base/files/read'
import { MAX_NOTE_BYTES } from '../../base/limits'
import { decodeText } from '../../base/text/encoding'
import { compareText } from '../../base/text/order'
import { lineEndAt, positionsIn, toLf, type Span } from '../../base/text/positions'
import type { Fault, Matcher } from './compile'
import { excerptOf, type Match } from './report'
import { withinTime } from './time-limit'

/** One check on its files. `runSearches` fills in the rest. */
export interface Search {
  matcher: Matcher
  files: readonly string[]
  matches: Match[]
  /** Set when it was stopped. Its matches so far still hold. */
  fault?: Fault
}

export interface Searched {
  fileCount: number
  /** Too large, or unreadable. Binary and absent files are not listed. */
  skipped: { path: string; reason: string }[]
  /** False when the deadline came first. */
  complete: boolean
}

type Place = Omit<Match, 'path' | 'text'>

const REGEX_LIMIT_MS = 1000
/** The studio's engine answers other requests between slices. */
const SLICE_MS = 20

/** Reads and parses each file once, however many checks look at it. `deadline` is on `performance.now`'s clock. */
export async function runSearches(root: string, searches: Search[], deadline = Infinity): Promise<Searched> {
  const pairs = searches.flatMap((search) => search.files.map((path) => ({ path, search })))
  const byFile = [...Map.groupBy(pairs, ({ path }) => path)].sort(([a], [b]) => compareText(a, b))
  const searched: Searched = { fileCount: 0, skipped: [], complete: true }
  let sliceEnd = performance.now() + SLICE_MS

  for (const [path, own] of byFile) {
    if (performance.now() > sliceEnd) {
      await nextTurn()
      sliceEnd = performance.now() + SLICE_MS
    }
    const running = own.map(({ search }) => search).filter(({ fault }) => !fault)
    const text = running.length ? sourceText(root, path, searched) : undefined
    if (text === undefined) continue
    if (!(await searchFile(path, text, running, deadline))) return { ...searched, complete: false }
    searched.fileCount++
  }
  return searched
}

/** With LF endings. Text in an older encoding keeps its ASCII, which is what checks mostly look for. */
export function textOfSource(bytes: Uint8Array): string | undefined {
  const { text, format, exact } = decodeText(bytes)
  const isBinary = text.includes('\0') || (!exact && format.encoding !== 'utf-8')
  return isBinary ? undefined : toLf(text)
}

function sourceText(root: string, path: string, { skipped }: Searched): string | undefined {
  try {
    const bytes = readBytes(resolveInside(root, path), path, MAX_NOTE_BYTES)
    return bytes && textOfSource(bytes)
  } catch (error) {
    const { code, message } = toFailure(error)
    // A submodule, or a link to a folder or out of the project, is not this project's code.
    if (code === 'limit' || code === 'io') skipped.push({ path, reason: message })
    return undefined
  }
}

/** False when the deadline came first. */
async function searchFile(path: string, text: string, searches: Search[], deadline: number): Promise<boolean> {
  const language = languageOf(path)
  let parsed: ParsedCode | undefined
  let lines: string[] | undefined
  const lineAt = (line: number): string => (lines ??= text.split('\n'))[line - 1] ?? ''

  for (const search of searches) {
    const { matcher } = search
    const timeLeft = deadline - performance.now()
    if (timeLeft <= 0) return false
    let places: Place[] | undefined
    if ('regex' in matcher) {
      places = withinTime(Math.min(timeLeft, REGEX_LIMIT_MS), () => regexPlaces(matcher.regex, text))
      if (!places && timeLeft < REGEX_LIMIT_MS) return false
      if (!places) search.fault = tooSlow(matcher.regex, path)
    } else {
      const query = language && matcher.queries.get(language)
      if (!query || !matcher.words.every((word) => text.includes(word))) continue
      parsed ??= await parseCode(language, text)
      places = parsed.root.findAll(query).map((node) => placeOf(node, lineAt))
    }
    for (const [place] of Map.groupBy(places ?? [], ({ line }) => line).values()) {
      if (place) search.matches.push({ path, ...place, text: excerptOf(lineAt(place.line), place.column) })
    }
  }
  return true
}

function tooSlow({ source }: RegExp, path: string): Fault {
  const stopped = `The regex /${source}/ was stopped after ${REGEX_LIMIT_MS / 1000} s on ${path}, and saw no later file.`
  return { code: 'check-too-slow', key: 'regex', message: `${stopped} Avoid a repeat inside a repeat, as in (a+)+.` }
}

function regexPlaces(regex: RegExp, text: string): Place[] {
  const spans: Span[] = []
  regex.lastIndex = 0
  // What follows the last line break is no line, though `^$` matches there.
  for (let found; (found = regex.exec(text)) && !(found.index === text.length && text.endsWith('\n'));) {
    // `^\s*TODO` also takes the blank lines above, which are not where the fault is.
    const blankLines = /^\s*\n(?=[^\S\n]*\S)/.exec(found[0])?.[0].length ?? 0
    const span = { start: found.index + blankLines, end: found.index + found[0].length }
    spans.push(span)
    regex.lastIndex = Math.max(span.end, lineEndAt(text, span.start) + 1)
  }
  if (spans.length === 0) return []
  const locate = positionsIn(text)
  return spans.map((span) => {
    const last = Math.max(span.start, span.end - 1)
    return { ...locate(span), endLine: locate({ start: last, end: last }).line }
  })
}

function placeOf(node: SyntaxNode, lineAt: (line: number) => string): Place {
  const { start, end } = node.range()
  const endColumn = end.line === start.line ? end.column : lineAt(start.line + 1).length
  return { line: start.line + 1, column: start.column + 1, endColumn: endColumn + 1, endLine: end.line + 1 }
}
