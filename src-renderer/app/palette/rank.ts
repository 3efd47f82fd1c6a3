import { stem } from '../../../src-main/base/terms/terms'
import { isRussian, rootOf, stemsLike } from '../../../src-main/base/terms/word-forms'

/** Letter case, width, accents and ё do not matter to someone typing a name from memory. */
export function fold(text: string): string {
  const plain = /^[ -~]*$/.test(text) ? text : text.normalize('NFKD').replace(/\p{M}/gu, '')
  return plain.toLowerCase()
}

export interface Candidate<T> {
  item: T
  /** Both folded. */
  title: string
  /** Other names, such as an id or a path, which count for less. */
  aliases: string
}

export function candidate<T>(item: T, title: string, ...aliases: string[]): Candidate<T> {
  return { item, title: fold(title), aliases: fold(aliases.join(' ')) }
}

function hasInOrder(text: string, letters: string): boolean {
  let from = 0
  return [...letters].every((letter) => (from = text.indexOf(letter, from) + 1) > 0)
}

interface TypedWord {
  word: string
  /** How the other forms of a Russian word begin, and how its more distant kin do. */
  stems: string[]
  root?: string
}

const SHORTEST_STEM = 3

function readWord(typed: string): TypedWord {
  const own = stem(typed)
  if (!isRussian(own) || own.length < SHORTEST_STEM) return { word: fold(typed), stems: [] }
  const root = rootOf(own)
  return { word: fold(typed), stems: [own, ...stemsLike(own)].map(fold), root: root && fold(root) }
}

function beginsWord(title: string, start: string): boolean {
  return title.includes(start) && title.split(/[^\p{L}]+/u).some((word) => word.startsWith(start))
}

function scoreWord({ title, aliases }: Candidate<unknown>, { word, stems, root }: TypedWord, loose: boolean): number {
  const at = title.indexOf(word)
  if (at === 0) return 10
  if (at > 0 && !/\p{L}/u.test(title.charAt(at - 1))) return 8
  if (stems.some((start) => beginsWord(title, start))) return 7
  if (at > 0) return 6
  if (aliases.includes(word)) return 4
  if (root && beginsWord(title, root)) return 2
  return loose && hasInOrder(title, word) ? 1 : -Infinity
}

/** The items that match every word of the query, best first. With `loose`, a word may skip letters of the title. */
export function rank<T>(candidates: Candidate<T>[], query: string, { loose = true } = {}): T[] {
  const words = query.split(/\s+/).filter(Boolean).map(readWord)
  if (words.length === 0) return candidates.map(({ item }) => item)
  return candidates
    .map((entry) => ({ entry, score: words.reduce((sum, word) => sum + scoreWord(entry, word, loose), 0) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.entry.title.length - b.entry.title.length)
    .map(({ entry }) => entry.item)
}
