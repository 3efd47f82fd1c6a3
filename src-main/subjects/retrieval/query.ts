import { isEveryday, isStopWord } from '../../base/terms/common-words'
import { foldWord, isUnspaced, pairsOf, stem, withParts, wordsOf } from '../../base/terms/terms'
import { rootOf } from '../../base/terms/word-forms'

export interface QueryTerm {
  term: string
  /** As the task has it, for reasons. */
  word: string
  /** 1 for a word that can name a subject. */
  weight: number
  /** A guess at another form of a word. It counts where it is found, and costs nothing where it is not. */
  guess?: boolean
  /** Matches every term that starts with it. */
  prefix?: boolean
}

/** The request stands before or after a pasted log, so both ends of a long text are read. */
const ANALYSED_END = 3000
const MAX_TERMS = 160

const EVERYDAY_WEIGHT = 0.25
const NUMBER_WEIGHT = 0.5
const GUESS_WEIGHT = 0.5
const CHARACTER_WEIGHT = 0.2
/** Particles and pronouns, which begin or end no technical word. */
const PARTICLE = /[的了是吗呢吧啊呀和把被就也都我你他它这那]/

let segmenter: Intl.Segmenter | undefined

export function analysedPart(task: string): string {
  return task.length > 2 * ANALYSED_END ? `${task.slice(0, ANALYSED_END)}\n${task.slice(-ANALYSED_END)}` : task
}

function spacedTerms(word: string): QueryTerm[] {
  if (word.length < 2 || isStopWord(word)) return []
  const term = stem(word)
  const shown = foldWord(word)
  // Short numbers are amounts; longer ones may be status codes or ports.
  if (isEveryday(term) || /^\d\d$/.test(term)) return [{ term, word: shown, weight: EVERYDAY_WEIGHT }]
  const exact = { term, word: shown, weight: /^\d+$/.test(term) ? NUMBER_WEIGHT : 1 }
  const root = rootOf(term)
  if (!root) return [exact]
  return [exact, { term: root, word: shown, weight: GUESS_WEIGHT, guess: true, prefix: true }]
}

/** A character that is a stop word by itself may still be half of a word that the dictionary lacks, as in 调用. */
function mayBeOneWord(first: string, second: string): boolean {
  if (!second || isStopWord(first + second)) return false
  if (first.length === 1 && second.length === 1) return !PARTICLE.test(first + second)
  return !isStopWord(first) && !isStopWord(second)
}

/** The dictionary knows few technical words, so pairs that cross its boundaries are kept as guesses. */
function unspacedTerms(run: string): QueryTerm[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
  const words = Array.from(segmenter.segment(run), ({ segment }) => segment)
  return words.flatMap((word, n) => {
    const weight = isEveryday(word) ? EVERYDAY_WEIGHT : 1
    const characters = isStopWord(word) ? [] : Array.from(word)
    const pairs = pairsOf(characters.join(''))
    const next = words[n + 1] ?? ''
    const across = mayBeOneWord(word, next) ? [`${Array.from(word).at(-1) ?? ''}${Array.from(next)[0] ?? ''}`] : []
    const acrossWeight = isEveryday(across[0] ?? '') ? EVERYDAY_WEIGHT : weight * GUESS_WEIGHT
    return [
      ...pairs.map((term) => ({ term, word, weight: weight / Math.sqrt(pairs.length) })),
      ...across.map((term) => ({ term, word: term, weight: acrossWeight, guess: true })),
      ...characters.map((term) => ({ term, word, weight: weight * CHARACTER_WEIGHT, guess: pairs.length > 0 })),
    ]
  })
}

/** The distinct terms of a task. When there are too many, those nearest its ends are kept. */
export function queryTerms(text: string): QueryTerm[] {
  const all = wordsOf(text).flatMap((word) =>
    isUnspaced(word) ? unspacedTerms(word) : withParts(word).flatMap(spacedTerms),
  )
  const distinct = new Map<string, QueryTerm>()
  for (let n = 0; n < all.length && distinct.size < MAX_TERMS; n++) {
    const term = all.at(n % 2 ? -(n + 1) / 2 : n / 2)
    if (!term) continue
    const key = term.prefix ? `${term.term}*` : term.term
    if (term.weight > (distinct.get(key)?.weight ?? 0)) distinct.set(key, term)
  }
  return [...distinct.values()]
}
