import { compareIds } from '../../../base/text/order'
import { lineOf, type Note } from '../../../notes/note'
import { SCORE_PARTS } from '../../../notes/schema'
import { lifecycleOf, POOL_SIZE, practicesOf, PROMOTION_ADOPTIONS, viewsOf } from '../../../notes/vault/ranking'
import type { Vault } from '../../../notes/vault/vault'
import { hasBrokenOption, isBrokenNote, repointing } from '../names'
import { settingFields } from '../repairs'
import { isImported, isLive, quoted, when, type LintRule } from '../rule'

function sortedPracticesOf(vault: Vault, option: Note): Note[] {
  return practicesOf(vault, option).sort((a, b) => compareIds(a.id, b.id))
}

export const optionWithoutPractice: LintRule = {
  code: 'option-missing-practice',
  severity: 'error',
  repairs: true,
  check: (note, facts) => {
    const { type, practice } = note
    if (type !== 'option' || (practice && (facts.vault.node(practice) || isBrokenNote(facts, practice)))) return []
    if (practice) {
      const line = lineOf(note, 'practice')
      const { repair } = repointing(facts, note, { field: 'practice', id: practice, targets: ['practice'], line })
      return when(true, note, 'practice', `Its practice "${practice}" does not exist.`, {
        practice_id: practice,
        repair,
      })
    }
    const [owner, ...others] = sortedPracticesOf(facts.vault, note)
    const repair =
      owner && !others.length ? settingFields(`Set "practice" to ${owner.id}`, { practice: owner.id }) : undefined
    return when(true, note, 'practice', 'An option needs a "practice" to belong to.', { practice_id: null, repair })
  },
}

export const emptyPool: LintRule = {
  code: 'practice-empty-recommendation-pool',
  severity: 'warning',
  check: (note, facts) =>
    when(
      note.type === 'practice' &&
        !isImported(note) &&
        viewsOf(facts.vault).every((view) => facts.ranking(note, view).pool.length === 0) &&
        !hasBrokenOption(facts, note),
      note,
      'option_ids',
      'This practice has no option to recommend.',
    ),
}

export const promotionCandidate: LintRule = {
  code: 'incubating-promotion-candidate',
  severity: 'info',
  check: (note, { vault }) => {
    const { state, reasons } = lifecycleOf(vault, note)
    if (state !== 'promotion_candidate') return []
    const { adopted_count } = vault.usage(note)
    return when(true, note, 'maturity', `It was adopted ${adopted_count} times, and is ready to be promoted.`, {
      adopted_count,
      promotion_adopted_threshold: PROMOTION_ADOPTIONS,
      lifecycle_reasons: reasons,
    })
  },
}

export const evictionCandidate: LintRule = {
  code: 'recommendation-pool-eviction-candidate',
  severity: 'info',
  check: (note, facts) =>
    (note.type === 'practice' ? viewsOf(facts.vault) : []).flatMap((view) => {
      const ids = facts.ranking(note, view).evicted.map(({ id }) => id)
      const message = `The pool of ${POOL_SIZE} in the view "${view}" has no room for ${quoted(ids)}.`
      const details = { view_id: view, evicted_option_ids: ids, recommendation_pool_limit: POOL_SIZE }
      return when(ids.length > 0, note, 'option_ids', message, details)
    }),
}

export const supersededButListed: LintRule = {
  code: 'wiki-superseded-node-still-recommended',
  severity: 'warning',
  check: (note, { vault }) => {
    const { superseded_by } = note
    // An option always names its practice, so archiving it is the only way to take it off the list.
    if (!superseded_by || !isLive(note) || note.status === 'archived') return []
    const { profile } = vault
    const sources = sortedPracticesOf(vault, note).map(({ id }) => `practice-option:${id}`)
    if (profile && Object.hasOwn(profile.preferred_options, note.id)) sources.push(`project-preferred:${profile.id}`)
    const message = `It is superseded by "${superseded_by}", but still listed as an option. Archive it.`
    return when(sources.length > 0, note, 'superseded_by', message, { superseded_by, recommendation_sources: sources })
  },
}

const MAX_PART_SCORE = 20

export const wrongBreakdown: LintRule = {
  code: 'score-breakdown-mismatch',
  severity: 'warning',
  repairs: true,
  check: (note) => {
    const parts = Object.values(note.score_breakdown)
    if (note.type !== 'option' || parts.length === 0) return []
    const sum = Number(parts.reduce((total, part) => total + part, 0).toFixed(6))
    const repair = settingFields(`Set "base_score" to ${sum}`, { base_score: sum }, true)
    const message = `"base_score" is ${note.base_score}, but "score_breakdown" adds up to ${sum}.`
    return when(sum !== note.base_score, note, 'base_score', message, {
      repair,
    })
  },
}

export const scoreOutOfRange: LintRule = {
  code: 'score-out-of-range',
  severity: 'warning',
  check: (note) =>
    SCORE_PARTS.flatMap((part) => {
      const score = note.score_breakdown[part] ?? 0
      if (score >= 0 && score <= MAX_PART_SCORE) return []
      const message = `"${part}" is ${score}; each part is from 0 to ${MAX_PART_SCORE}.`
      return [{ line: lineOf(note, 'score_breakdown', part), message }]
    }),
}
