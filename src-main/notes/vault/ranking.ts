import { compareIds, compareTitles, unique } from '../../base/text/order'
import type { Note } from '../note'
import { usageAdjustment } from './usage'
import type { Vault } from './vault'

export const GLOBAL_VIEW = 'global'
export const POOL_SIZE = 3
export const PROMOTION_ADOPTIONS = 3

export interface Lifecycle {
  state: 'rejected' | 'superseded' | 'promotion_candidate' | 'active'
  reasons: string[]
}

export interface OptionScore {
  base: number
  projectAdjustment: number
  final: number
  usageAdjustment: number
  effective: number
}

export interface Ranking {
  ranked: Note[]
  pool: Note[]
  evicted: Note[]
  /** The first of the pool. A retired practice recommends nothing. */
  recommended: Note | undefined
}

/** The view that includes the project's own preferences. */
export function projectView(vault: Vault): string {
  return vault.profile?.id ?? GLOBAL_VIEW
}

export function viewsOf(vault: Vault): string[] {
  return unique([GLOBAL_VIEW, projectView(vault)])
}

/** Rejected, archived and superseded notes are never recommended. */
export function isRetired(note: Note): boolean {
  return note.review_status === 'rejected' || note.status === 'archived' || note.superseded_by !== null
}

/** A person wrote or approved the note, so an agent can only propose a change to it. */
export function isVouchedFor(note: Note): boolean {
  return note.maturity === 'stable' || note.review_status === 'approved'
}

export function lifecycleOf(vault: Vault, node: Note): Lifecycle {
  if (node.review_status === 'rejected') return { state: 'rejected', reasons: ['manual-rejected'] }
  if (node.superseded_by) return { state: 'superseded', reasons: [`superseded-by:${node.superseded_by}`] }
  if (node.maturity === 'incubating' && !isRetired(node) && vault.usage(node).adopted_count >= PROMOTION_ADOPTIONS) {
    return { state: 'promotion_candidate', reasons: ['adopted-threshold-met'] }
  }
  return { state: 'active', reasons: [] }
}

export function scoreOf(vault: Vault, option: Note, view: string = projectView(vault)): OptionScore {
  const preferred = view === GLOBAL_VIEW ? undefined : vault.profile?.preferred_options
  const projectAdjustment = preferred && Object.hasOwn(preferred, option.id) ? (preferred[option.id] ?? 0) : 0
  const final = option.base_score + projectAdjustment
  const byUse = usageAdjustment(vault.usage(option))
  return { base: option.base_score, projectAdjustment, final, usageAdjustment: byUse, effective: final + byUse }
}

/** The ids that the practice lists, and the options that name it. */
export function candidateIds(vault: Vault, practice: Note): string[] {
  const naming = vault.referring('practice', practice.id).filter((note) => note.type === 'option')
  return unique([...practice.option_ids, ...naming.map((option) => option.id).sort(compareIds)])
}

export function rankOptions(vault: Vault, practice: Note, view: string = projectView(vault)): Ranking {
  const options = candidateIds(vault, practice)
    .flatMap((id) => vault.node(id) ?? [])
    .filter((option) => option.type === 'option' && !isRetired(option))
  // The option that a record chose stands as high as any that it passed over, whichever of them a person accepted.
  const peersOf = (option: Note): Note[] =>
    options.filter(
      (other) =>
        other === option ||
        (option.recommended && other.imported_from.some((file) => option.imported_from.includes(file))),
    )
  const isProven = (option: Note): boolean =>
    option.maturity === 'stable' || lifecycleOf(vault, option).state === 'promotion_candidate'
  const byScore = options
    .map((option) => ({
      option,
      tier: Number(peersOf(option).some(isProven)),
      score: scoreOf(vault, option, view).effective,
    }))
    .sort((a, b) => b.tier - a.tier || b.score - a.score || compareTitles(a.option.title, b.option.title))
    .map(({ option }) => option)
  // An agent chooses its own option's score and reports its use, so those can win any place but the first.
  const ranked = unique([...byScore.filter((option) => peersOf(option).some(isVouchedFor)).slice(0, 1), ...byScore])
  const recommended = isRetired(practice) ? undefined : ranked[0]
  return { ranked, pool: ranked.slice(0, POOL_SIZE), evicted: ranked.slice(POOL_SIZE), recommended }
}

/** The practices that have this option as a candidate, its own first. */
export function practicesOf(vault: Vault, option: Note): Note[] {
  const own = option.type === 'option' && option.practice ? vault.node(option.practice) : undefined
  const all = unique([...(own ? [own] : []), ...vault.referring('option_ids', option.id)])
  return all.filter(({ type }) => type === 'practice')
}
