import { foldWord, isUnspaced, stem, wordsOf } from '../../base/terms/terms'
import { isSameValue } from '../../base/text/same-value'
import { keepingSigns } from '../../base/text/signs'
import { plainText } from '../import/prose'
import { FORBIDDING, forceOf } from '../import/wording'

/** A rule's clauses, each as the words that carry its meaning, in their order. */
export interface Statement {
  clauses: string[][]
  /** It opens with something like "In tests,", which may limit all of its clauses. */
  isConditional: boolean
}

const NOT = '¬'
const listOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/))
/** Beside those that `FORBIDDING` knows. */
const NEGATIONS = listOf(
  `no cannot can't mustn't shouldn't не избегай избегайте 不 别 勿 请勿 切勿 不能 不用 不准 不许 不应 不可`,
)
/** The stop words of search cannot serve here: they hold "before", "after", "only" and "without". */
const FILLERS = listOf(
  `a an the please do we you ever use using пожалуйста используй используйте использовать 请 使用 用`,
)
/** These add nothing either, except after a negation: "not always" is not "never". */
const EMPHASES = listOf(
  `always must should всегда нужно надо следует обязательно 必须 务必 总是 始终 永远 一律 应该 要`,
)
/** What stands between the preferred thing and the other. */
const PIVOTS = new Set([NOT, ...['instead', 'over', 'than', 'вместо'].map(stem)])

const chinese = new Intl.Segmenter('zh', { granularity: 'word' })

/** Split at blanks, so that the "no" of `--no-verify` negates nothing. */
function spacedWords(text: string): string[] {
  return foldWord(text)
    .replaceAll('’', "'")
    .split(/\s+|(\p{sc=Han}+)/u)
    .filter(Boolean)
    .flatMap((word) => (isUnspaced(word) ? Array.from(chinese.segment(word), ({ segment }) => segment) : word))
}

function meaningOf(text: string): string[] {
  const words = spacedWords(text)
  const meaning: string[] = []
  for (const [n, word] of words.entries()) {
    const bare = word.replace(/^[("“«]+|[)"”».,;:!]+$/g, '')
    // Russian says one negation with both words.
    if (FILLERS.has(bare) || (bare === 'никогда' && words[n + 1] === 'не')) continue
    if (EMPHASES.has(bare) && meaning.at(-1) !== NOT) continue
    if (NEGATIONS.has(bare) || (wordsOf(bare).join("'") === bare && FORBIDDING.test(bare))) meaning.push(NOT)
    else meaning.push(...keepingSigns(word, stemsOf).flatMap((part) => part.split(' ')))
  }
  return meaning
}

function stemsOf(text: string): string {
  return wordsOf(text)
    .flatMap((word) => (isUnspaced(word) ? Array.from(word) : stem(word)))
    .join(' ')
}

export function isNegated(text: string): boolean {
  return meaningOf(text).includes(NOT)
}

/** `forbidden` is for an item under a heading such as "Never". */
export function readStatement(markdown: string, forbidden = false): Statement {
  const clauses: string[][] = []
  let opening: string[] = []
  let isConditional = false
  for (const piece of plainText(markdown, 'keep').split(/[,;.!](?:\s|$)|[，；。！—]/)) {
    const words = meaningOf(piece.replaceAll('`', ''))
    const standsAlone = words[0] === NOT || forceOf(piece) !== 'none'
    if (words.length === 0) continue
    if (standsAlone) {
      isConditional ||= opening.length > 0
      clauses.push([...opening, ...words])
      opening = []
    } else (clauses.at(-1) ?? opening).push(...words)
  }
  if (opening.length > 0) clauses.push(opening)
  if (forbidden && clauses[0] && clauses[0][0] !== NOT) clauses[0].unshift(NOT)
  return { clauses, isConditional }
}

const unsigned = (clause: string[]): string[] => clause.filter((word) => word !== NOT)

/** Undefined unless the words leave no doubt. Antonyms and paraphrases are for the agent or the person to see. */
export function compare(given: Statement, known: Statement): 'same' | 'opposite' | undefined {
  const [own, other] = [given.clauses.flat(), known.clauses.flat()]
  if (unsigned(own).length === 0) return undefined
  if (isSameValue(own, other)) return 'same'
  if (isDenial(own, other) || isSwap(own, other)) return 'opposite'
  if (given.isConditional || known.isConditional) return undefined
  if (given.clauses.some((one) => known.clauses.some((clause) => isDenial(one, clause)))) return 'opposite'
  return given.clauses.every((one) => known.clauses.some((clause) => isSameValue(one, clause))) ? 'same' : undefined
}

function isDenial(one: string[], other: string[]): boolean {
  const words = unsigned(one)
  return words.length > 0 && Math.abs(one.length - other.length) === 1 && isSameValue(words, unsigned(other))
}

/** "Tabs, not spaces" against "spaces, not tabs". */
function isSwap(one: string[], other: string[]): boolean {
  const [at, otherAt] = [one, other].map((words) => words.findIndex((word) => PIVOTS.has(word)))
  if (!at || !otherAt || at < 0 || otherAt < 0 || !isSameValue(one.toSorted(), other.toSorted())) return false
  return !isSameValue(one.slice(at).sort(), other.slice(otherAt).sort())
}
