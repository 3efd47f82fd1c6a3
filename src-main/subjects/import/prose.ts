import { applySplices } from '../../base/text/positions'
import { findWikiLinks, proseOf } from '../../notes/markdown'

const TITLE_LENGTH = 90
const SUMMARY_LENGTH = 320
const CODE_SPAN = /(?<!`)(`+)(?!`).{1,400}?\1/g
/** `__init__` and the stars of a glob, which authors often leave outside backticks. */
const BARE_CODE = /(?<!\w)__[a-z]+(?:_[a-z]+)*__(?!\w)|(?<![^\s/(])\*\*\/(?:\*(?!\*))?(?=[\w.])/g
const SENTENCE_END =
  /(?=[.!?])(?<!\b(?:e\.g|i\.e|eg|vs|etc|cf)|\s(?:т|т\. ?[депк]|см|напр)|^\d+|\.\.)[.!?][*_)"”»]*(?=\s+[^\s\p{Ll}])|[。！？][*_）”]*|\n/gu

/** Signs such as ❌, which may be all that forbids a thing. */
export function marksIn(text: string): string[] {
  return text.match(/[\p{So}×]/gu) ?? []
}

/** The signs and blanks after the last Latin letter or digit. Read from the end, as `\W*$` would be quadratic. */
export function closingSigns(text: string): string {
  return /$(?<=(\W*))/.exec(text)?.[1] ?? ''
}

/** Replaces matches that stand outside code. */
export function replaceInProse(markdown: string, pattern: RegExp, by: (parts: string[]) => string): string {
  const found = [...proseOf(markdown).matchAll(new RegExp(pattern, 'dg'))]
  return applySplices(
    markdown,
    found.map(({ 0: whole, index, indices }) => ({
      start: index,
      end: index + whole.length,
      insert: by(Array.from(indices ?? [], (span?: [number, number]) => (span ? markdown.slice(...span) : ''))),
    })),
  )
}

/** Each wiki link outside code becomes the words that a reader sees. */
export function withoutWikiLinks(markdown: string): string {
  return applySplices(
    markdown,
    findWikiLinks(markdown).map(({ start, end, label }) => ({ start, end, insert: label })),
  )
}

/** One line, without Markdown's marks. Code spans keep their text, and their backticks if asked. */
export function plainText(markdown: string, code: 'keep' | 'unwrap' = 'unwrap'): string {
  const spans: string[] = []
  return withoutWikiLinks(markdown.replace(/\s+/g, ' '))
    .replace(CODE_SPAN, (span) => `\uFFFC${spans.push(code === 'keep' ? span : span.replace(/^`+ ?| ?`+$/g, '')) - 1};`)
    .replace(BARE_CODE, (name) => `\uFFFC${spans.push(name) - 1};`)
    .replace(/(?<!\w)__(?=\S)([^_]+)__(?!\w)/g, '$1')
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/\*\*|(?<![\w*/])[*_](?=\p{L}[^*_]*[*_])|(?<=\p{L})[*_](?![\p{L}\d*])/gu, '')
    .replace(/\uFFFC(\d+);/g, (_, n: string) => spans[Number(n)] ?? '')
    .trim()
}

/** Joins wrapped lines. A short line before a capital was not wrapped: its author wrote one statement a line. */
export function unwrap(paragraph: string): string {
  return paragraph
    .split('\n')
    .map((line) => line.trim())
    .map((line, n, lines) => {
      const last = lines[n - 1]
      if (last === undefined) return line
      if (/^\d+[，、]/.test(line)) return `\n${line}`
      const isChinese = /[\p{sc=Han}，。：；]$/u.test(last) && /^\p{sc=Han}/u.test(line)
      if (isChinese) return last.length < 30 && !last.endsWith('，') ? `\n${line}` : line
      return (last.length < 60 && !last.endsWith(',') && /^[\p{Lu}\p{sc=Han}]/u.test(line) ? '\n' : ' ') + line
    })
    .join('')
}

/** Each with the space after it, so that they join back into the text. */
export function sentencesOf(text: string): string[] {
  const masked = text.replace(CODE_SPAN, (span) => 'X'.repeat(span.length))
  const ends = [...masked.matchAll(SENTENCE_END)].map(({ 0: mark, index }) => index + mark.length)
  const starts = ends.map((end) => end + (/^\s*/.exec(text.slice(end, end + 8))?.[0].length ?? 0))
  return [0, ...starts].map((start, n) => text.slice(start, starts[n])).filter((sentence) => sentence.trim())
}

/** A cut may drop an exception, and so it is shown. */
export function titleOf(sentence: string): string {
  const whole = plainText(sentence).replace(/(?<![\s.:;。：；])[\s.:;。：；]+$/gu, '')
  const limit = /\p{sc=Han}/u.test(whole) ? TITLE_LENGTH / 2 : TITLE_LENGTH
  if (whole.length <= limit) return whole
  const cut = whole.slice(0, limit).replace(/ \S{0,20}$|\p{Cs}$/u, '')
  return `${cut.replace(/[\s,(，]+$/, '')}…`
}

/** The first sentences, at least `least` of them, which agents read first, and the rest. */
export function splitSummary(text: string, least = 1): [summary: string, rest: string] {
  let summary = ''
  for (const [n, sentence] of sentencesOf(text).entries()) {
    if (n >= least && summary.length + sentence.length > SUMMARY_LENGTH) break
    summary += sentence
  }
  return [summary.replace(/\s+/g, ' ').trim(), text.slice(summary.length).trim()]
}
