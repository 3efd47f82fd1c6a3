import { isStopWord } from '../../base/terms/common-words'
import {
  foldWord,
  isUnspaced,
  locateWords,
  pairsOf,
  stem,
  termsOfWord,
  withParts,
  wordsOf,
} from '../../base/terms/terms'
import { isRussian, rootOf, stemsLike } from '../../base/terms/word-forms'
import { unique } from '../../base/text/order'
import type { Phrase } from '../../project/index/full-text'
import { needleOf } from './scoring'
import type { Found } from './snippet'

export interface SearchQuery {
  terms: string[]
  /** Other forms of its Russian words. `of` is the term that each stands for. */
  forms: (Phrase & { of: string })[]
  /** The last word, which may not be finished. */
  unfinished: string | undefined
}

/** A guess only begins as a word of the query does. */
type FoundWord = Found & { guess?: boolean }

const MAX_TERMS = 48
const MAX_FOUND = 200
const SHORTEST_STEM = 3

export function readSearch(query: string): SearchQuery {
  const all = wordsOf(query)
  const telling = all.filter((word) => !isStopWord(word))
  const terms = (telling.length ? telling : all).flatMap((word) => {
    if (!isUnspaced(word)) return withParts(word).map(stem)
    const pairs = pairsOf(word)
    return pairs.length ? pairs : [word]
  })
  const last = all.at(-1) ?? ''
  const isOpen = last.length > 1 && query.endsWith(last) && !isUnspaced(last)
  const kept = unique(terms).slice(0, MAX_TERMS)
  return {
    terms: kept,
    forms: kept.filter(isRussian).flatMap(formsOf),
    unfinished: isOpen ? foldWord(last) : undefined,
  }
}

function formsOf(of: string): SearchQuery['forms'] {
  const root = rootOf(of)
  return [...stemsLike(of).map((term) => ({ term, of })), ...(root ? [{ term: root, prefix: true, of }] : [])]
}

/** The index holds stems, and "migratio" is already longer than "migrat". */
export function possibleStems(unfinished: string): string[] {
  return [1, 2, 3, 4].map((cut) => unfinished.slice(0, -cut)).filter(({ length }) => length >= SHORTEST_STEM)
}

/** Where the words of the query stand in the original text. */
export function findWords(text: string, { terms, forms, unfinished }: SearchQuery): FoundWord[] {
  const found: FoundWord[] = []
  for (const { 0: word, index } of locateWords(text)) {
    if (found.length >= MAX_FOUND) break
    const own = ` ${termsOfWord(word)} `
    const held = terms.filter((term) => own.includes(` ${term} `))
    for (const term of held) found.push({ at: index + (isUnspaced(word) ? word.indexOf(term) : 0), word: term })
    if (held.length) continue
    const isBegun =
      unfinished &&
      own.includes(` ${unfinished.slice(0, 2)}`) &&
      withParts(word).some((part) => foldWord(part).startsWith(unfinished))
    const form = forms.find((phrase) => own.includes(needleOf(phrase)))
    if (isBegun) found.push({ at: index, word: stem(unfinished) })
    else if (form) found.push({ at: index, word: form.of, guess: form.prefix })
  }
  return found.sort((a, b) => a.at - b.at)
}
