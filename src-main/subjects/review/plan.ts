import { compareIds } from '../../base/text/order'
import { evidencePaths } from '../../notes/evidence/evidence'
import type { Note } from '../../notes/note'
import { findDuplicatePairs, type DuplicatePair, type DuplicateReason } from '../../notes/vault/duplicates'
import { isRetired, lifecycleOf, POOL_SIZE, projectView, rankOptions, scoreOf } from '../../notes/vault/ranking'
import { evictionReason } from '../../notes/vault/rejection'
import type { Vault } from '../../notes/vault/vault'

export const PROMOTION_REASON = 'adopted-threshold-met'

interface Duplicate {
  note: Note
  keeper: Note
  reason: DuplicateReason
}

interface Eviction {
  note: Note
  practice: Note
  reason: string
}

/** No note is in more than one of `setAside`, `promotions` and `evictions`. */
export interface GovernancePlan {
  /** Every likely pair, including those too uncertain to act on. */
  duplicates: Duplicate[]
  setAside: Duplicate[]
  promotions: Note[]
  evictions: Eviction[]
}

export function planGovernance(vault: Vault): GovernancePlan {
  // Opposite rules share their words, and neither repeats the other.
  const pairs = findDuplicatePairs(vault).filter(
    ({ note, other }) => !note.conflicts_with.includes(other.id) && !other.conflicts_with.includes(note.id),
  )
  const better = byClaimToStay(vault, practicesThatGo(vault, pairs))
  const duplicates = pairs
    .filter(({ note, other }) => note.type !== 'project_profile' && other.type !== 'project_profile')
    .map(({ note, other, reason }) =>
      better(note, other) < 0 ? { note: other, keeper: note, reason } : { note, keeper: other, reason },
    )

  // Best keepers first, so that a note whose own keeper goes is linked to the one that stays.
  const setAside = new Map<string, Duplicate>()
  for (const pair of duplicates.toSorted((a, b) => better(a.keeper, b.keeper))) {
    if (pair.reason === 'high-keyword-overlap' || setAside.has(pair.note.id)) continue
    setAside.set(pair.note.id, { ...pair, keeper: setAside.get(pair.keeper.id)?.keeper ?? pair.keeper })
  }

  const paired = new Set(duplicates.flatMap(({ note, keeper }) => [note.id, keeper.id]))
  const isCandidate = (note: Note): boolean => lifecycleOf(vault, note).state === 'promotion_candidate'
  // A candidate that waits on a duplicate takes nobody's place yet.
  const evictions = findEvictions(
    vault,
    (note) => !setAside.has(note.id) && !(paired.has(note.id) && isCandidate(note)),
  )
  const evicted = new Set(evictions.map(({ note }) => note.id))
  const promotions = vault
    .nodes()
    .filter((note) => note.type !== 'project_profile' && isCandidate(note))
    .filter((note) => !isDisputed(vault, note))
    .filter(({ id }) => !paired.has(id) && !evicted.has(id))
    .filter(({ problems }) => !problems.some(({ code }) => code === 'conflict-marker'))
  return { duplicates, setAside: [...setAside.values()], promotions, evictions }
}

/** Adoptions cannot settle a conflict between rules. */
function isDisputed(vault: Vault, { type, conflicts_with }: Note): boolean {
  return type === 'rule' && conflicts_with.flatMap((id) => vault.node(id) ?? []).some((other) => !isRetired(other))
}

function practicesThatGo(vault: Vault, pairs: DuplicatePair[]): Set<Note> {
  const better = byClaimToStay(vault, new Set())
  return new Set(
    pairs
      .filter(({ note, reason }) => note.type === 'practice' && reason !== 'high-keyword-overlap')
      .map(({ note, other }) => (better(note, other) < 0 ? other : note)),
  )
}

/**
 * A stable note comes first whatever the scores, because an agent chooses the score of its own note. Then comes an
 * option whose practice stays, or that practice would be left with nothing to recommend.
 */
function byClaimToStay(vault: Vault, going: Set<Note>): (a: Note, b: Note) => number {
  const isOrphan = ({ practice }: Note): number => {
    const own = practice ? vault.node(practice) : undefined
    return Number(!!own && (going.has(own) || isRetired(own)))
  }
  const isStable = (note: Note): number => Number(note.maturity === 'stable')
  const weight = (note: Note): number =>
    100 * vault.usage(note).adopted_count + 10 * evidencePaths(note.source_evidence).length + note.base_score
  return (a, b) =>
    isStable(b) - isStable(a) || isOrphan(a) - isOrphan(b) || weight(b) - weight(a) || compareIds(a.id, b.id)
}

function findEvictions(vault: Vault, competes: (option: Note) => boolean): Eviction[] {
  const view = projectView(vault)
  const safe = new Set<string>()
  const evictions = new Map<string, Eviction>()
  for (const practice of vault.nodes().filter(({ type }) => type === 'practice')) {
    const ranked = rankOptions(vault, practice, view).ranked.filter(competes)
    const preference = (option: Note): number => scoreOf(vault, option, view).projectAdjustment
    const strongest = ranked.reduce((most, option) => Math.max(most, preference(option)), 0)
    const firstChoice = strongest > 0 ? ranked.find((option) => preference(option) === strongest) : undefined
    ranked.forEach((note, place) => {
      if (place < POOL_SIZE || note === firstChoice || isUntried(vault, note)) safe.add(note.id)
      else if (!evictions.has(note.id))
        evictions.set(note.id, { note, practice, reason: evictionReason(practice.id, view) })
    })
  }
  // An option that two practices share stays while either has room for it.
  return [...evictions.values()].filter(({ note }) => !safe.has(note.id))
}

function isUntried(vault: Vault, option: Note): boolean {
  const { adopted_count, rejected_after_hit_count } = vault.usage(option)
  return option.maturity === 'incubating' && adopted_count + rejected_after_hit_count === 0
}
