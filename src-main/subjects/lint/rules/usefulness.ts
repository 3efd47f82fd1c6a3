import type { Note } from '../../../notes/note'
import { candidateIds } from '../../../notes/vault/ranking'
import type { Usage } from '../../../notes/vault/usage'
import type { Vault } from '../../../notes/vault/vault'
import { isGuidance, isLive, when, type LintFacts, type LintRule } from '../rule'

const MIN_HITS = 3
const MIN_REJECTIONS = 2

/** `judge` gives the message when the note's use is poor. */
function byUse(judge: (usage: Usage, note: Note, facts: LintFacts) => string | false): LintRule['check'] {
  return (note, facts) => {
    // Hits are recorded only on request. Where nobody asks, zero says nothing about a note.
    if (!facts.recordsHits || !isGuidance(note) || !isLive(note) || note.status === 'archived') return []
    const usage = facts.vault.usage(note)
    const { preflight_hits, adopted_count, rejected_after_hit_count } = usage
    const message = judge(usage, note, facts)
    return when(!!message, note, 'id', message || '', { preflight_hits, adopted_count, rejected_after_hit_count })
  }
}

/** Sessions adopt options; a practice is adopted through any of its own. */
function isAdopted(vault: Vault, note: Note): boolean {
  const options = note.type === 'practice' ? candidateIds(vault, note).flatMap((id) => vault.node(id) ?? []) : []
  return [note, ...options].some((node) => vault.usage(node).adopted_count > 0)
}

/** A rule is obeyed rather than chosen, so it is neither counted as a hit nor adopted. */
export const USEFULNESS_RULES: LintRule[] = [
  {
    code: 'wiki-never-hit',
    severity: 'info',
    check: byUse(
      ({ preflight_hits }, { type, maturity }) =>
        type !== 'rule' && maturity === 'stable' && preflight_hits === 0 && 'No recorded task has matched this note.',
    ),
  },
  {
    code: 'wiki-hit-but-never-adopted',
    severity: 'info',
    check: byUse(
      ({ preflight_hits: hits }, note, { vault }) =>
        note.type !== 'rule' &&
        hits >= MIN_HITS &&
        !isAdopted(vault, note) &&
        `It was offered for ${hits} tasks, and never adopted.`,
    ),
  },
  {
    code: 'wiki-frequently-rejected-after-hit',
    severity: 'warning',
    check: byUse(
      ({ preflight_hits: hits, rejected_after_hit_count: rejections }) =>
        hits >= MIN_HITS &&
        rejections >= Math.max(MIN_REJECTIONS, hits / 2) &&
        `It was offered for ${hits} tasks, and turned down ${rejections} times.`,
    ),
  },
]
