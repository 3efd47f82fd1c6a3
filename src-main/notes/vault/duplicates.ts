import { compareText, unique } from '../../base/text/order'
import { keepingSigns } from '../../base/text/signs'
import type { IssueDetails } from '../issue'
import { isNode } from '../layout'
import type { Note } from '../note'
import { compareNotes, groupsOf, indexAfter, remembered, type KeysOf, type NoteGroups } from './note-groups'
import { isRetired } from './ranking'
import type { Vault } from './vault'

export type DuplicateReason = NonNullable<IssueDetails['duplicate_reason']>

export interface Repeat {
  other: Note
  reason: DuplicateReason
}

/** `note` has the smaller id. */
export interface DuplicatePair extends Repeat {
  note: Note
}

const MIN_OVERLAP = 0.8
/** A thousand copies are half a million pairs. Each is paired with a few, which still links all of them. */
const MAX_PAIRS_PER_KEY = 5
const MAX_COMPARED_PER_KEY = 200
const MAX_RARE_WORDS = 12

/** Runs of punctuation, symbols and blanks, except a lone space: replacing those would be most of the work. */
const SEPARATORS = /(?! [^\p{P}\p{S}\s])[\p{P}\p{S}\s]+/gu

/** Lower case, with punctuation and symbols as spaces. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(SEPARATORS, ' ').trim()
}

/** Equal for two titles or sentences that say the same. */
export function foldStatement(text: string): string {
  return keepingSigns(text, fold).join(' ')
}

const foldedParts = remembered((note: Note) => ({
  title: foldStatement(note.title),
  summary: foldStatement(note.summary),
  words: new Set(fold(note.keywords.join(' ')).split(' ').filter(Boolean)),
}))

function reasonFor(a: Note, b: Note): DuplicateReason | undefined {
  const [one, other] = [foldedParts(a), foldedParts(b)]
  // Their titles and keywords were picked by pk, from one text, and two rules may open with the same sentence.
  const areSiblings = a.imported_from.some((file) => b.imported_from.includes(file))
  if (one.title && one.title === other.title && (!areSiblings || one.summary === other.summary)) return 'same-title'
  if (one.summary && one.summary === other.summary) return 'same-summary'
  if (areSiblings) return undefined
  let shared = 0
  for (const word of one.words) if (other.words.has(word)) shared++
  return shared / (one.words.size + other.words.size - shared) >= MIN_OVERLAP ? 'high-keyword-overlap' : undefined
}

/**
 * Keys of which two duplicates share at least one. Word sets that overlap by 80% are equal when they have under four
 * words; larger ones share two of their rarest few, since each may hold at most a fifth that the other lacks.
 */
const duplicateKeys = remembered((saved: readonly Note[]): KeysOf => {
  const frequency = new Map<string, number>()
  for (const note of saved) {
    for (const word of isNode(note) ? foldedParts(note).words : []) frequency.set(word, (frequency.get(word) ?? 0) + 1)
  }
  const byRarity = (a: string, b: string): number =>
    (frequency.get(a) ?? 0) - (frequency.get(b) ?? 0) || compareText(a, b)

  return remembered((note: Note) => {
    if (!isNode(note)) return []
    const { title, summary, words } = foldedParts(note)
    const sorted = [...words].sort(byRarity)
    const rare = words.size < 4 ? [] : sorted.slice(0, Math.min(MAX_RARE_WORDS, Math.floor(words.size / 5) + 2))
    const pairs = rare.flatMap((word, n) => rare.slice(n + 1).map((second) => `pair:${word} ${second}`))
    return [
      title && `title:${title}`,
      summary && `summary:${summary}`,
      words.size && `words:${sorted.join(' ')}`,
      ...pairs,
    ]
      .filter(Boolean)
      .map((key) => `${note.type} ${key}`)
  })
})

function repeatsAmong(
  groups: NoteGroups,
  note: Note,
  startIn: (group: readonly Note[]) => number,
  counts: (other: Note) => boolean,
): Repeat[] {
  const keysOf = duplicateKeys(groups.saved)
  const found: Note[] = []
  for (const key of keysOf(note)) {
    const group = groups.get(keysOf, key)
    if (group.length === 1 && group[0] === note) continue
    const start = startIn(group)
    const matches: Note[] = []
    for (const other of group.slice(start, start + MAX_COMPARED_PER_KEY)) {
      if (counts(other) && reasonFor(note, other) && matches.push(other) === MAX_PAIRS_PER_KEY) break
    }
    found.push(...matches)
  }
  if (found.length === 0) return []
  return unique(found)
    .sort(compareNotes)
    .flatMap((other) => {
      const reason = reasonFor(note, other)
      return reason ? [{ other, reason }] : []
    })
}

/** "Redis" for the cache and "Redis" for the queue are two options, unless the practices repeat each other too. */
function answerDifferentQuestions(vault: Vault, a: Note, b: Note): boolean {
  if (a.type !== 'option') return false
  const [one, other] = [a, b].map(({ practice }) => (practice ? vault.node(practice) : undefined))
  if (!one || !other || one === other) return false
  const reason = reasonFor(one, other)
  return reason === undefined || reason === 'high-keyword-overlap'
}

/** The likely duplicates whose ids sort after this node's. A retired note is already set aside, and repeats nothing. */
export function laterDuplicates(vault: Vault, groups: NoteGroups, node: Note): Repeat[] {
  const counts = (note: Note): boolean =>
    !isRetired(note) && vault.node(note.id) === note && !answerDifferentQuestions(vault, node, note)
  return counts(node) ? repeatsAmong(groups, node, (group) => indexAfter(group, node), counts) : []
}

/** The pairs that lint reports as `possible-duplicate-node`, sorted by both ids. */
export function findDuplicatePairs(vault: Vault): DuplicatePair[] {
  const groups = groupsOf(vault)
  return vault.nodes().flatMap((note) => laterDuplicates(vault, groups, note).map((repeat) => ({ note, ...repeat })))
}

/** The nodes that a note would repeat, rejected and archived ones included. It need not be in the vault. */
export function findRepeats(vault: Vault, note: Note): Repeat[] {
  const counts = (other: Note): boolean => other.path !== note.path && vault.node(other.id) === other
  return repeatsAmong(groupsOf(vault), note, () => 0, counts)
}
