import type { Note } from '../../notes/note'
import { POOL_SIZE, rankOptions, scoreOf, type OptionScore } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'

export interface ScoredOption {
  id: string
  title: string
  incubating: boolean
  inPool: boolean
  score: OptionScore
  /** The criteria behind the base score. */
  breakdown: Note['score_breakdown']
}

export interface NodeDetails {
  id: string
  summary: string
  /** Best first: the options of a practice, or those that an option competes with. */
  options: ScoredOption[]
}

export function summaryOf(note: Note | undefined): string {
  return note?.decision_summary ?? note?.summary ?? ''
}

export function detailsOf(vault: Vault, id: string): NodeDetails {
  const note = vault.note(id)
  const practice = note?.type === 'option' ? vault.node(note.practice ?? '') : note
  const ranked = practice?.type === 'practice' ? rankOptions(vault, practice).ranked : []
  const options = ranked.map((option, rank) => ({
    id: option.id,
    title: option.title,
    incubating: option.maturity === 'incubating',
    inPool: rank < POOL_SIZE,
    score: scoreOf(vault, option),
    breakdown: option.score_breakdown,
  }))
  return { id, summary: summaryOf(note), options }
}
