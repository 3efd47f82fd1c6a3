import type { Problem } from '../../../base/problem'
import { lineOf, type Note } from '../../../notes/note'
import { practicesOf, viewsOf } from '../../../notes/vault/ranking'
import { isLiveAndStable, when, type Finding, type LintFacts, type LintRule } from '../rule'

const FIELD = 'last_verified_at'
const DAY_MS = 24 * 3600 * 1000

const isRuleInForce = (note: Note): boolean => note.type === 'rule' && isLiveAndStable(note)
const canGoStale = (note: Note): boolean => isLiveAndStable(note) && (note.stale_after_days ?? 0) > 0

/** The reader's own report of a date that keeps the note from being checked for age. */
export function unreadableVerification(note: Note): Problem | undefined {
  if (!canGoStale(note) || note.type === 'project_profile' || note.type === 'session') return undefined
  return note.problems.find(({ code, message }) => code === 'invalid-date' && message.startsWith(`"${FIELD}"`))
}

function ifStale(note: Note, { now }: LintFacts, message: string, also: () => boolean = () => true): Finding[] {
  const { last_verified_at, stale_after_days } = note
  if (!last_verified_at || !stale_after_days || !canGoStale(note) || unreadableVerification(note)) return []
  const age_days = Math.floor((now.getTime() - Date.parse(last_verified_at)) / DAY_MS)
  if (age_days <= stale_after_days || !also()) return []
  const age = `last verified ${age_days} days ago, past the limit of ${stale_after_days}`
  return [{ line: lineOf(note, FIELD), message: `${message} ${age}.`, last_verified_at, stale_after_days, age_days }]
}

export const STALENESS_RULES: LintRule[] = [
  {
    code: 'wiki-missing-owner-for-strong-rule',
    severity: 'warning',
    check: (note) =>
      when(
        isRuleInForce(note) && note.priority === 'strong' && !note.owner?.trim(),
        note,
        'priority',
        'A strong rule needs an "owner" who answers for it.',
      ),
  },
  {
    code: 'wiki-missing-verification-date',
    severity: 'info',
    check: (note, facts) =>
      when(
        isRuleInForce(note) && !note.last_verified_at && !facts.isStarter(note),
        note,
        FIELD,
        'This rule was never verified against the code.',
      ),
  },
  {
    code: 'wiki-invalid-verification-date',
    severity: 'warning',
    check: (note) => {
      const problem = unreadableVerification(note)
      if (!problem) return []
      const { line, column, endColumn, message } = problem
      return [{ line, column, endColumn, message }]
    },
  },
  { code: 'wiki-stale-node', severity: 'warning', check: (note, facts) => ifStale(note, facts, 'This note was') },
  {
    code: 'wiki-stale-evidence',
    severity: 'warning',
    check: (note, facts) => ifStale(note, facts, 'Its evidence was', () => note.source_evidence.length > 0),
  },
  {
    code: 'wiki-high-rank-stale-recommendation',
    severity: 'warning',
    check: (note, facts) =>
      ifStale(note, facts, 'This option is recommended to agents, and was', () =>
        practicesOf(facts.vault, note).some((practice) =>
          viewsOf(facts.vault).some((view) => facts.ranking(practice, view).pool.includes(note)),
        ),
      ),
  },
]
