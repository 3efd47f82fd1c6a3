import { count, paragraphs, section } from '../../base/text/words'
import type { LintIssue } from '../../notes/issue'
import { issuesByFile, issueTotals } from '../../notes/issue-text'
import type { AppliedFix } from './fix'
import type { LintOutput } from './lint'
import type { MemoryCheckOutput } from './memory-check'

const STOPPED = 'pk: errors in the memory folder stopped this commit. Mend them, or commit with --no-verify.'

export function describeTotals({ summary: { by_severity, issue_count, total_nodes } }: LintOutput): string {
  if (issue_count === 0) return total_nodes ? `No problems in ${count(total_nodes, 'note')}.` : 'No problems.'
  return issueTotals(by_severity)
}

/** `findings` takes the place of the lists of issues and fixes. */
export function describeLint(
  report: LintOutput & { fixed?: AppliedFix[]; dryRun?: boolean },
  findings?: string,
): string {
  const fixed = report.fixed?.map(({ file, title }) => `${file}: ${title}`)
  const isFixable = !fixed && report.issues.some((issue) => issue.fix && !issue.fix.suggestion)
  return paragraphs(
    findings ?? issuesByFile(report.issues),
    findings === undefined && section(report.dryRun ? 'Would fix' : 'Fixed', fixed ?? []),
    describeTotals(report) + (isFixable ? '\nRun "pk lint --fix" for those marked fixable.' : ''),
  )
}

export function describeMemoryCheck({ issues, summary }: MemoryCheckOutput, findings?: string): string {
  return paragraphs(
    findings ?? issuesByFile(issues),
    issues.length > 0 ? issueTotals(summary.by_severity) : 'No problems in the memory folder.',
  )
}

export function describePreCommit({ issues }: { issues: LintIssue[] }): string {
  return issues.length > 0 ? paragraphs(issuesByFile(issues), STOPPED) : ''
}
