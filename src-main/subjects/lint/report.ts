import type { Severity } from '../../base/problem'
import { compareIds } from '../../base/text/order'
import type { LintIssue } from '../../notes/issue'
import { edgesOf } from '../../notes/vault/edges'
import { viewsOf } from '../../notes/vault/ranking'
import type { LintFacts } from './rule'
import { STALENESS_RULES } from './rules/staleness'
import { USEFULNESS_RULES } from './rules/usefulness'

interface RecommendationPool {
  practice_id: string
  practice_title: string
  view_id: string
  option_ids: string[]
  recommended_option_id: string | null
}

interface Tally {
  issue_count: number
  by_code: Record<string, number>
}

export interface LintReport {
  summary: {
    total_nodes: number
    total_edges: number
    issue_count: number
    recommendation_pool_count: number
    by_severity: Record<Severity, number>
  }
  recommendationPools: RecommendationPool[]
  issues: LintIssue[]
  staleness: Tally
  usefulness: Tally
  wikiQuality: Tally
}

export function countBySeverity(issues: LintIssue[]): Record<Severity, number> {
  const counts = { error: 0, warning: 0, info: 0 }
  for (const { severity } of issues) counts[severity]++
  return counts
}

export function reportOf(issues: LintIssue[], facts: LintFacts): LintReport {
  const { vault } = facts
  const views = viewsOf(vault).sort(compareIds)
  const recommendationPools = vault
    .nodes()
    .filter(({ type }) => type === 'practice')
    .flatMap((practice) =>
      views.map((view_id): RecommendationPool => {
        const option_ids = facts.ranking(practice, view_id).pool.map(({ id }) => id)
        const { id: practice_id, title: practice_title } = practice
        return { practice_id, practice_title, view_id, option_ids, recommended_option_id: option_ids[0] ?? null }
      }),
    )

  const counts = [...Map.groupBy(issues, ({ code }) => code)].map(([code, { length }]) => [code, length] as const)
  const tally = (belongs: (code: string) => boolean): Tally => {
    const own = counts.filter(([code]) => belongs(code))
    return { issue_count: own.reduce((sum, [, count]) => sum + count, 0), by_code: Object.fromEntries(own) }
  }
  const isStaleness = (code: string): boolean => STALENESS_RULES.some((rule) => rule.code === code)

  return {
    summary: {
      total_nodes: vault.nodes().length,
      total_edges: edgesOf(vault).length,
      issue_count: issues.length,
      recommendation_pool_count: recommendationPools.length,
      by_severity: countBySeverity(issues),
    },
    recommendationPools,
    issues,
    staleness: tally(isStaleness),
    usefulness: tally((code) => USEFULNESS_RULES.some((rule) => rule.code === code)),
    wikiQuality: tally((code) => code.startsWith('wiki-') && !isStaleness(code)),
  }
}
