import type { ReviewAction } from '../../../src-main/subjects/review/review-action'
import type { Entry } from './entries'

/** What a person can say, and the key that says it. A is always "yes" to what the item suggests. */
export const VERB_KEYS = {
  accept: 'A',
  promote: 'A',
  evict: 'A',
  keepLeft: 'A',
  stillTrue: 'A',
  takeNew: 'A',
  reword: 'A',
  repoint: 'P',
  keepRight: 'S',
  keepOld: 'S',
  keepBoth: 'S',
  supersede: 'N',
  reject: 'R',
  force: 'F',
  archive: 'X',
} as const

type Verb = keyof typeof VERB_KEYS

export function isSuggested(key: string): boolean {
  return key === VERB_KEYS.accept || key === VERB_KEYS.repoint
}

export interface Choice {
  verb: Verb
  entry: Entry
  /** Repointing is no verdict on a note, and has none. */
  decision?: ReviewAction
}

function verbOf({ item: { kind, ids, rival, actions } }: Entry, { action, id, force }: ReviewAction): Verb | undefined {
  if (action === 'accept' && rival && !rival.passage) return 'keepBoth'
  if (action === 'accept') return force ? 'force' : 'accept'
  if (action === 'reject') return kind === 'eviction' ? 'evict' : 'reject'
  if (action === 'link-duplicate') return id === ids[0] ? 'keepLeft' : 'keepRight'
  if (action === 'supersede' && (kind === 'source' || kind === 'conflict')) return 'takeNew'
  const hasNewWording = ids[1] !== undefined || actions.some((other) => other.action === 'reword')
  if (action === 'verify') return kind === 'source' && hasNewWording ? 'keepOld' : 'stillTrue'
  return action === 'restore' ? undefined : action
}

export function choicesOf(entry: Entry): Choice[] {
  const { item } = entry
  const verdicts = item.actions.flatMap((decision) => {
    const verb = verbOf(entry, decision)
    return verb ? [{ verb, entry, decision }] : []
  })
  const hasMoved = item.drifted?.some(({ state }) => state === 'moved')
  return hasMoved ? [{ verb: 'repoint', entry }, ...verdicts] : verdicts
}

/** The choices of many entries by key. Overriding a conflict is left out, because it takes a look at each. */
export function bulkChoices(entries: Entry[]): Map<string, Choice[]> {
  const order: string[] = Object.values(VERB_KEYS)
  const choices = entries.flatMap(choicesOf).filter(({ verb }) => verb !== 'force')
  const byKey = Map.groupBy(choices, ({ verb }): string => VERB_KEYS[verb])
  return new Map([...byKey].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)))
}
