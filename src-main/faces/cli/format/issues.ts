import { PkError } from '../../../base/errors'
import type { Severity } from '../../../base/problem'
import { compareText } from '../../../base/text/order'
import { count, section } from '../../../base/text/words'
import type { LintIssue } from '../../../notes/issue'
import type { Output } from '../../../operations/table'
import { textFlag } from '../arguments'
import type { Invocation } from '../command'

type IssueFormat = 'text' | 'github'
type Counts = Record<Severity, number>

export function issueFormat(invocation: Invocation): IssueFormat {
  const format = textFlag(invocation, 'format') ?? 'text'
  if (format !== 'text' && format !== 'github')
    throw new PkError('usage', `--format takes text or github, not "${format}".`)
  if (format === 'github' && invocation.flags.json) throw new PkError('usage', 'Use either --json or --format github.')
  return format
}

/** Undefined for the text format. */
export async function annotationsFor(
  format: IssueFormat,
  { projectRoot, issues }: { projectRoot: string; issues: LintIssue[] },
): Promise<string | undefined> {
  return format === 'github' ? (await import('../github')).githubAnnotations(projectRoot, issues) : undefined
}

export function issuesByFile(issues: LintIssue[]): string {
  const sorted = issues.toSorted((a, b) => compareText(a.file, b.file) || a.line - b.line)
  const lineOf = ({ line, severity, message, code, fix }: LintIssue): string =>
    `${String(line).padStart(3)}  ${severity.padEnd(7)}  ${message}  [${code}${fix && !fix.suggestion ? ', fixable' : ''}]`
  return [...Map.groupBy(sorted, ({ file }) => file)].map(([file, own]) => section(file, own.map(lineOf))).join('\n\n')
}

export function issueTotals({ error, warning, info }: Counts): string {
  return `${count(error, 'error')}, ${count(warning, 'warning')}, ${info} info.`
}

export function hasFailed({ flags }: Invocation, { error, warning }: Counts): boolean {
  return error > 0 || (!!flags.strict && warning > 0)
}

export function describeTotals({ summary: { by_severity, issue_count, total_nodes } }: Output<'lint'>): string {
  if (issue_count === 0) return total_nodes ? `No problems in ${count(total_nodes, 'note')}.` : 'No problems.'
  return issueTotals(by_severity)
}
