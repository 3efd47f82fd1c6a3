import type { TermColumns } from '../../notes/terms/columns'
import type { QueryTerm } from './query'

export interface WeighedTerm extends QueryTerm {
  /** How many notes, decisions and passages hold it. */
  documentFrequency: number
  /** Its weight times its rarity. */
  value: number
}

export interface TextScore {
  /** How much of the task the text answers. 1 is about one rare word that fills a note. */
  score: number
  reasons: string[]
}

const FIELDS = [
  { column: 'keywords', weight: 4, reason: 'keyword' },
  { column: 'requests', weight: 2, reason: 'request' },
  { column: 'title', weight: 2, reason: 'text' },
  { column: 'summary', weight: 1, reason: 'text' },
  { column: 'body', weight: 1, reason: 'text' },
  { column: 'asked', weight: 2, reason: 'past-task' },
] as const

/** BM25's usual saturation and length correction. */
const K1 = 1.2
const B = 0.75
/** Five notes cannot tell a rare word from a common one, so a vault counts as this many notes larger. */
const UNSEEN_NOTES = 20
/** Each further word counts for less, or a long task would match any long note. */
const FURTHER_WORD = 0.85
/** Requests are written in the words of any task, so a text that has them shares more words by chance. */
const WITH_REQUESTS = 0.8
const MAX_REASONS = 5

/** Inverse document frequency, scaled so that a term of one note is 1 in a vault of any size. */
export function rarity(documentFrequency: number, total: number): number {
  const size = total + UNSEEN_NOTES
  return Math.log(size / Math.max(1, documentFrequency)) / Math.log(size)
}

/** What to look for in terms that are joined by spaces, with a space at each end. */
export function needleOf({ term, prefix }: Pick<QueryTerm, 'term' | 'prefix'>): string {
  return prefix ? ` ${term}` : ` ${term} `
}

function occurrences(padded: string, term: QueryTerm): number {
  const needle = needleOf(term)
  let count = 0
  for (let at = padded.indexOf(needle); at >= 0; at = padded.indexOf(needle, at + 1)) count++
  return count
}

/** BM25F for each text, divided by the fourth root of all that the task asks, so that one bar serves any task. */
export function scoreTexts(terms: WeighedTerm[], texts: TermColumns[]): TextScore[] {
  const asked = terms.reduce((sum, { guess, value }) => sum + (guess ? 0 : value), 0)
  const scale = Math.max(1, asked) ** 0.25
  const fields = FIELDS.map((field) => {
    const lengths = texts.map((text) => text[field.column]?.length ?? 0).filter(Boolean)
    return { ...field, usual: lengths.reduce((sum, length) => sum + length, 0) / lengths.length }
  })

  return texts.map((text) => {
    const filled = fields.flatMap(({ column, weight, reason, usual }) => {
      const content = text[column]
      if (!content) return []
      // Each keyword was chosen by itself, and is worth no less for standing among many.
      const correction = column === 'keywords' ? 1 : 1 - B + (B * content.length) / usual
      return [{ padded: ` ${content} `, weight: weight / correction, reason }]
    })
    const byWord = new Map<string, { exact: number; guessed: number; reason: string }>()
    for (const term of terms) {
      let frequency = 0
      let reason: string | undefined
      for (const field of filled) {
        const count = occurrences(field.padded, term)
        frequency += count * field.weight
        if (count) reason ??= field.reason
      }
      if (!reason) continue
      const found = byWord.get(term.word) ?? { exact: 0, guessed: 0, reason: `${reason}:${term.word}` }
      found[term.guess ? 'guessed' : 'exact'] += (term.value * frequency) / (frequency + K1)
      byWord.set(term.word, found)
    }
    const words = Array.from(byWord.values(), ({ exact, guessed, reason }) => ({
      value: Math.max(exact, guessed),
      reason,
    })).sort((a, b) => b.value - a.value)
    const telling = words.filter(({ value }) => value >= (words[0]?.value ?? 0) / 3)
    return {
      score:
        (words.reduce((sum, { value }, n) => sum + value * FURTHER_WORD ** n, 0) / scale) *
        (text.requests ? WITH_REQUESTS : 1),
      reasons: telling.slice(0, MAX_REASONS).map(({ reason }) => reason),
    }
  })
}
