import { analyse } from '../../base/terms/terms'
import { shortHash } from '../../base/text/hash'
import { hashOf } from '../instructions/blocks'

/** A passage as it is now, or as an entry of a triggers file remembers it. */
export interface Anchor {
  id: string
  source: string
  fingerprint: string
}

const WORD_DIGITS = 4
/** A sample of a long passage's words tells its likeness as well as all of them, and keeps its line short. */
const MAX_WORDS = 32
/** Fewer words than this change their meaning with any one of them. */
const MIN_WORDS = 4
/** The share of words in common. Another file holds more passages that are alike by chance, so it needs more. */
const LIKENESS = { sameSource: 0.7, elsewhere: 0.8 }
/** When the runner-up is as close as this, there is no telling which of the two is meant. */
const MARGIN = 0.1

const wordHashes = new Map<string, string>()

function hashOfWord(word: string): string {
  const hash = wordHashes.get(word) ?? shortHash(word).slice(-WORD_DIGITS)
  wordHashes.set(word, hash)
  return hash
}

/** A hash of the wording, then hashes of its words. Triggers files store it, so its form must never change. */
export function fingerprintOf(text: string): string {
  const words = [...new Set(analyse(text).split(' ').filter(Boolean).map(hashOfWord))].sort()
  return `${hashOf({ text })} ${words.slice(0, MAX_WORDS).join('')}`.trim()
}

export function wordingOf({ fingerprint }: Pick<Anchor, 'fingerprint'>): string {
  return fingerprint.split(' ')[0] ?? ''
}

function wordsOf({ fingerprint }: Anchor): string[] {
  return fingerprint.split(' ')[1]?.match(new RegExp(`.{${WORD_DIGITS}}`, 'g')) ?? []
}

/** The share of the words of the two that both have. Unlike `likeness`, it judges the shortest passages too. */
export function sharedWords(a: Anchor, b: Anchor): number {
  const [left, right] = [wordsOf(a), wordsOf(b)]
  return (2 * left.filter((word) => right.includes(word)).length) / Math.max(1, left.length + right.length)
}

/** Dice's coefficient, over the range of hashes that both samples cover. */
function likeness(a: string[], b: string[]): number {
  const [end = 'g'] = [a, b].flatMap((words) => words[MAX_WORDS - 1] ?? []).sort()
  const [left = [], right = []] = [a, b].map((words) => words.filter((word) => word <= end))
  if (Math.min(left.length, right.length) < MIN_WORDS) return 0
  return (2 * left.filter((word) => right.includes(word)).length) / (left.length + right.length)
}

/**
 * Pairs each passage with the entry that was written for it, if there is one. The surest signs go first, and a passage
 * that might be either of two entries' gets neither: it is listed for curating again, which does less harm.
 */
export function followPassages<P extends Anchor, E extends Anchor>(passages: P[], entries: E[]): Map<P, E> {
  const paired = new Map<P, E>()
  const free = new Set(entries)
  const unpaired = (): P[] => passages.filter((passage) => !paired.has(passage))
  const pair = (passage: P, entry: E): void => {
    paired.set(passage, entry)
    free.delete(entry)
  }

  for (const keyOf of [
    ({ id }: Anchor) => id,
    (anchor: Anchor) => `${anchor.source} ${wordingOf(anchor)}`,
    (anchor: Anchor) => wordingOf(anchor),
  ]) {
    const byKey = Map.groupBy(free, keyOf)
    for (const [key, alike] of Map.groupBy(unpaired(), keyOf)) {
      const found = byKey.get(key) ?? []
      // Equal numbers of equal texts are taken to have kept their order.
      if (found.length === alike.length) alike.forEach((passage, n) => found[n] && pair(passage, found[n]))
    }
  }
  for (const { passage, entry } of clearlyAlike(unpaired(), [...free])) pair(passage, entry)
  return paired
}

interface Pairing<P, E> {
  passage: P
  entry: E
  share: number
}

function clearlyAlike<P extends Anchor, E extends Anchor>(passages: P[], entries: E[]): Pairing<P, E>[] {
  const now = passages.map((passage) => ({ passage, words: wordsOf(passage) }))
  const holding = Map.groupBy(
    now.flatMap((one) => one.words.map((word) => ({ word, one }))),
    ({ word }) => word,
  )
  const pairings = entries.flatMap((entry): Pairing<P, E>[] => {
    const words = wordsOf(entry)
    // A passage that is alike enough lacks under half of the words, so it holds one of the rarer half.
    const rarer = words
      .map((word) => holding.get(word) ?? [])
      .sort((a, b) => a.length - b.length)
      .slice(0, Math.floor(words.length / 2) + 1)
    return [...new Set(rarer.flat().map(({ one }) => one))]
      .map(({ passage, words: own }) => ({ passage, entry, share: likeness(words, own) }))
      .filter(({ share }) => share >= LIKENESS.sameSource - MARGIN)
  })
  const byPassage = Map.groupBy(pairings, ({ passage }) => passage)
  const byEntry = Map.groupBy(pairings, ({ entry }) => entry)
  return pairings.filter((pairing) => {
    const { passage, entry, share } = pairing
    const isClear = (rivals: Pairing<P, E>[] = []): boolean =>
      rivals.every((rival) => rival === pairing || rival.share <= share - MARGIN)
    const needed = passage.source === entry.source ? LIKENESS.sameSource : LIKENESS.elsewhere
    return share >= needed && isClear(byPassage.get(passage)) && isClear(byEntry.get(entry))
  })
}
