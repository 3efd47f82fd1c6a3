import { setImmediate as nextTurn } from 'node:timers/promises'
import { languageOf } from '../../base/code/language'
import { parseCodeInPool, type SyntaxNode } from '../../base/code/parse'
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
/** Files are searched in batches, because each time limit starts a thread. The studio's engine answers between them. */
const BATCH_FILES = 64
const BATCH_CHARACTERS = 500_000

interface Source {
  path: string
  text: string
  searches: Search[]
  lines?: string[]
}

/** The project's root, to read its files, or else texts with LF endings by their paths. */
export type Texts = string | ReadonlyMap<string, string>

/** Reads and parses each file once, however many checks look at it. `deadline` is on `Date.now`'s clock. */
export async function runSearches(texts: Texts, searches: Search[], deadline = Infinity): Promise<Searched> {
  const searched: Searched = { fileCount: 0, skipped: [], complete: true }
  let previous = Promise.resolve()
  for (const batch of batchesOf(texts, searches, searched)) {
    const current = Promise.all([
      ...batch.map((source) => searchPatterns(source, deadline)),
      nextTurn().then(() => searches.every((search) => searchRegex(search, batch, deadline))),
    ]).then((finished) => {
      if (finished.includes(false)) searched.complete = false
      else searched.fileCount += batch.length
    })
    // The pool parses one batch while this thread searches the one before. An error in either ends the wait.
    const earlier = previous
    await Promise.race([earlier, current.then(() => earlier)])
    previous = current
    if (!searched.complete) break
  }
  await previous
  for (const { matches } of searches) matches.sort((a, b) => compareText(a.path, b.path))
  return searched
}

function* batchesOf(texts: Texts, searches: Search[], searched: Searched): Generator<Source[]> {
  const pairs = searches.flatMap((search) => search.files.map((path) => ({ path, search })))
  const byFile = [...Map.groupBy(pairs, ({ path }) => path)].sort(([a], [b]) => compareText(a, b))
  let batch: Source[] = []
  let size = 0
  for (const [path, own] of byFile) {
    const running = own.map(({ search }) => search).filter(({ fault }) => !fault)
    const text = running.length ? sourceText(texts, path, searched.skipped) : undefined
    if (text === undefined) continue
    size += text.length
    if (batch.push({ path, text, searches: running }) < BATCH_FILES && size < BATCH_CHARACTERS) continue
    yield batch
    batch = []
    size = 0
  }
  if (batch.length) yield batch
}

/** With LF endings. Text in an older encoding keeps its ASCII, which is what checks mostly look for. */
export function textOfSource(bytes: Uint8Array): string | undefined {
  const { text, format, exact } = decodeText(bytes)
  const isBinary = text.includes('\0') || (!exact && format.encoding !== 'utf-8')
  return isBinary ? undefined : toLf(text)
}

/** Undefined for a file that is absent or binary, and for one that is added to `skipped`. */
export function sourceText(texts: Texts, path: string, skipped: Searched['skipped'] = []): string | undefined {
  if (typeof texts !== 'string') return texts.get(path)
  try {
    const bytes = readBytes(resolveInside(texts, path), path, MAX_NOTE_BYTES)
    return bytes && textOfSource(bytes)
  } catch (error) {
    const { code, message } = toFailure(error)
    // A submodule, or a link to a folder or out of the project, is not this project's code.
    if (code === 'limit' || code === 'io') skipped.push({ path, reason: message })
    return undefined
  }
}

/** False when the deadline came first. */
async function searchPatterns(source: Source, deadline: number): Promise<boolean> {
  const language = languageOf(source.path)
  const possible = source.searches.flatMap((search) => {
    if (!language || !('queries' in search.matcher)) return []
    const query = search.matcher.queries.get(language)
    const { clues } = search.matcher
    const fits = (text: string): boolean => clues.every((clue) => clue.test(text))
    return query && fits(source.text) ? { search, query, fits } : []
  })
  if (Date.now() >= deadline) return false
  if (!language || possible.length === 0) return true
  const { root } = await parseCodeInPool(language, source.text)
  if (Date.now() >= deadline) return false
  // One walk finds the nodes of all patterns. Most hold the clues of only one, and then the parser is not asked whose.
  const found = root.findAll({ rule: { any: possible.map(({ query }) => query.rule) } }).flatMap((node) => {
    const text = node.text()
    const fitting = possible.length === 1 ? possible : possible.filter(({ fits }) => fits(text))
    const owners = fitting.length === 1 ? fitting : fitting.filter(({ query }) => node.matches(query))
    return owners.map(({ search }) => ({ search, place: placeOf(node, source) }))
  })
  for (const [search, own] of Map.groupBy(found, ({ search }) => search)) {
    record(
      search,
      source,
      own.map(({ place }) => place),
    )
  }
  return true
}

/** False when the deadline came first. */
function searchRegex(search: Search, batch: Source[], deadline: number): boolean {
  if (!('regex' in search.matcher)) return true
  const { regex } = search.matcher
  const sources = batch.filter(({ searches }) => searches.includes(search))
  const found: Place[][] = []
  let isInTime = true
  while (isInTime && !search.fault && found.length < sources.length) {
    const rest = sources.slice(found.length)
    const timeLeft = deadline - Date.now()
    const isDone = withinTime(Math.min(timeLeft, REGEX_LIMIT_MS), () => {
      for (const { text } of rest) found.push(regexPlaces(regex, text))
      return found
    })
    if (isDone) break
    isInTime = timeLeft >= REGEX_LIMIT_MS
    // A file that shared its time with others is tried again, as the first.
    const stoppedAt = sources[found.length]
    if (isInTime && stoppedAt && stoppedAt === rest[0]) search.fault = tooSlow(regex, stoppedAt.path)
  }
  for (const [n, source] of sources.entries()) record(search, source, found[n] ?? [])
  return isInTime
}

function record({ matches }: Search, source: Source, places: Place[]): void {
  for (const [place] of Map.groupBy(places, ({ line }) => line).values()) {
    if (place) matches.push({ path: source.path, ...place, text: excerptOf(lineAt(source, place.line), place.column) })
  }
}

function lineAt(source: Source, line: number): string {
  return (source.lines ??= source.text.split('\n'))[line - 1] ?? ''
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

function placeOf(node: SyntaxNode, source: Source): Place {
  const { start, end } = node.range()
  const endColumn = end.line === start.line ? end.column : lineAt(source, start.line + 1).length
  return { line: start.line + 1, column: start.column + 1, endColumn: endColumn + 1, endLine: end.line + 1 }
}
