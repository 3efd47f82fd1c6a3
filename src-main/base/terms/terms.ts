import { stemmer as stemRussian } from '@orama/stemmers/russian'
import { stem as stemEnglish } from 'porter2'
import { once } from '../once'

/** Scripts that are written without spaces. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}'
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u')
/** `C++` and `C#`, a run of unspaced characters, or a word. */
const WORD = `[cCfF](?:\\+\\+|#)|[${UNSPACED}]+|[[\\p{L}\\p{M}\\p{N}]--[${UNSPACED}]]+`
/** The same for plain ASCII, in half the time. */
const ASCII_WORD = /[cCfF](?:\+\+|#)|[A-Za-z\d]+/g
const NOT_ASCII = /[\u0080-\uffff]/
const CAMEL_BOUNDARY = /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u
/** Anything longer is a hash or encoded data. */
const LONGEST_WORD = 64
const CACHED_WORDS = 100_000

const termsByWord = new Map<string, string>()

/** Made on first use, because its sets of letters take milliseconds to build. */
const anyWord = once(() => new RegExp(WORD, 'gv'))

export function isUnspaced(word: string): boolean {
  return NOT_ASCII.test(word) && IS_UNSPACED.test(word)
}

export function foldWord(word: string): string {
  return word.normalize('NFKC').toLowerCase().replaceAll('ё', 'е')
}

export function stem(word: string): string {
  const folded = foldWord(word.slice(0, LONGEST_WORD))
  return (/[а-я]/.test(folded) ? stemRussian(folded) : stemEnglish(folded)) || folded
}

export function wordsOf(text: string): string[] {
  return text.match(NOT_ASCII.test(text) ? anyWord() : ASCII_WORD) ?? []
}

export function locateWords(text: string): Iterable<RegExpExecArray> {
  return text.matchAll(anyWord())
}

/** `createScheduler` gives itself, `create` and `Scheduler`. */
export function withParts(word: string): string[] {
  if (word.length > LONGEST_WORD || word === word.toLowerCase()) return [word]
  const parts = word.split(CAMEL_BOUNDARY)
  return parts.length > 1 ? [word, ...parts] : [word]
}

export function pairsOf(run: string): string[] {
  const characters = Array.from(run)
  return characters.slice(1).map((second, n) => (characters[n] ?? '') + second)
}

/** The terms of one word, joined by spaces. */
export function termsOfWord(word: string): string {
  let terms = termsByWord.get(word)
  if (terms !== undefined) return terms
  if (isUnspaced(word)) return [...Array.from(word), ...pairsOf(word)].join(' ')
  terms = withParts(word).map(stem).join(' ')
  if (termsByWord.size >= CACHED_WORDS) termsByWord.clear()
  termsByWord.set(word, terms)
  return terms
}

/** Stems of words and of the parts of identifiers, and Chinese as characters and their pairs, joined by spaces. */
export function analyse(text: string): string {
  return wordsOf(text).map(termsOfWord).join(' ')
}
