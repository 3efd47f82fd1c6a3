import type { Note } from '../../notes/note'
import { POOL_SIZE, rankOptions, scoreOf, type OptionScore } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import type { Governing } from './governing'

export interface ScoredOption {
  id: string
  title: string
  incubating: boolean
  inPool: boolean
  recommended: boolean
  /** It stands below an option with a lower score, for want of a person's approval. */
  heldBack: boolean
  score: OptionScore
  /** The criteria behind the base score. */
  breakdown: Note['score_breakdown']
}

export interface NodeDetails {
  id: string
  summary: string
  /** Best first: the options of a practice, or those that an option competes with. */
  options: ScoredOption[]
  /** Only for a folder or a file. */
  governing?: Governing
}

export function summaryOf(note: Note | undefined): string {
  return note?.decision_summary ?? note?.summary ?? ''
}

export function detailsOf(vault: Vault, id: string): NodeDetails {
  const note = vault.note(id)
  const practice = note?.type === 'option' ? vault.node(note.practice ?? '') : note
  const { ranked = [], recommended } = practice?.type === 'practice' ? rankOptions(vault, practice) : {}
  const effective = (option: Note): number => scoreOf(vault, option).effective
  const options = ranked.map((option, rank) => ({
    id: option.id,
    title: option.title,
    incubating: option.maturity === 'incubating',
    inPool: rank < POOL_SIZE,
    recommended: option === recommended,
    heldBack: ranked.slice(0, rank).some((above) => effective(above) < effective(option)),
    score: scoreOf(vault, option),
    breakdown: option.score_breakdown,
  }))
  return { id, summary: summaryOf(note), options }
}
