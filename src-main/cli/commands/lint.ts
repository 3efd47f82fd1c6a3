import { PkError } from '../../core/errors'
import type { LintIssue } from '../../core/lint/issue'
import { compareText } from '../../core/text/order'
import type { Output } from '../../operations/table'
import { textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { count, paragraphs, section } from '../format/words'

export async function lint(invocation: Invocation): Promise<Outcome> {
  const { fix, strict, dryRun, json: asJson } = invocation.flags
  const format = textFlag(invocation, 'format') ?? 'text'
  if (format !== 'text' && format !== 'github')
    throw new PkError('usage', `--format takes text or github, not "${format}".`)
  if (format === 'github' && asJson) throw new PkError('usage', 'Use either --json or --format github.')
  if (dryRun && !fix) throw new PkError('usage', '--dry-run goes with --fix. Without --fix, lint writes nothing.')

  const fixing = fix ? await invocation.call('lintFix', {}) : undefined
  const report = await invocation.call('lint', {})
  const { error, warning } = report.summary.by_severity
  const annotations =
    format === 'github' &&
    (await (await import('../format/github')).githubAnnotations(report.projectRoot, report.issues))

  const text = (): string => {
    const fixed = fixing?.fixed.map(({ file, title }) => `${file}: ${title}`) ?? []
    const isFixable = !fix && report.issues.some((issue) => issue.fix && !issue.fix.suggestion)
    return paragraphs(
      annotations === false ? issuesByFile(report.issues) : annotations,
      annotations === false && section(dryRun ? 'Would fix' : 'Fixed', fixed),
      totals(report) + (isFixable ? '\nRun "pk lint --fix" for those marked fixable.' : ''),
    )
  }
  return { json: { ...report, ...fixing }, text, failed: error > 0 || (!!strict && warning > 0) }
}

function issuesByFile(issues: LintIssue[]): string {
  const sorted = issues.toSorted((a, b) => compareText(a.file, b.file) || a.line - b.line)
  const lineOf = ({ line, severity, message, code, fix }: LintIssue): string =>
    `${String(line).padStart(3)}  ${severity.padEnd(7)}  ${message}  [${code}${fix && !fix.suggestion ? ', fixable' : ''}]`
  return [...Map.groupBy(sorted, ({ file }) => file)].map(([file, own]) => section(file, own.map(lineOf))).join('\n\n')
}

function totals({ summary: { by_severity, issue_count, total_nodes } }: Output<'lint'>): string {
  if (issue_count === 0) return total_nodes ? `No problems in ${count(total_nodes, 'note')}.` : 'No problems.'
  const { error, warning, info } = by_severity
  return `${count(error, 'error')}, ${count(warning, 'warning')}, ${info} info.`
}
