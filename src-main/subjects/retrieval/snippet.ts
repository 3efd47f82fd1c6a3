const SNIPPET_LENGTH = 160
const LEAD = 30

export interface Found {
  at: number
  /** The word of the query that was found. */
  word: string
}

/** The stretch of `text` that holds the most different words of the query, on one line. `found` is in text order. */
export function cutSnippet(text: string, found: Found[]): string {
  let best = { at: 0, words: 0 }
  for (const [n, { at }] of found.entries()) {
    const near = found.slice(n, n + 20).filter((other) => other.at < at + SNIPPET_LENGTH - LEAD)
    const words = new Set(near.map(({ word }) => word)).size
    if (words > best.words) best = { at, words }
  }

  const lineStart = best.at === 0 ? 0 : text.lastIndexOf('\n', best.at - 1) + 1
  const isCutBefore = best.at - lineStart > LEAD
  const start = isCutBefore ? best.at - LEAD + text.slice(best.at - LEAD, best.at).indexOf(' ') + 1 : lineStart
  const window = text.slice(start, start + SNIPPET_LENGTH)
  const paragraphEnd = window.search(/\n\s*\n/)
  const isCutAfter = paragraphEnd < 0 && start + SNIPPET_LENGTH < text.length
  const kept = isCutAfter
    ? window.replace(/ \S{0,20}$/, '')
    : window.slice(0, paragraphEnd < 0 ? undefined : paragraphEnd)
  const line = kept
    .replace(/\p{Surrogate}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
  return `${isCutBefore ? '…' : ''}${line}${isCutAfter ? '…' : ''}`
}
