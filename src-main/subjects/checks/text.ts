import { count, paragraphs, section } from '../../base/text/words'
import { issuesByFile, type Annotation } from '../../notes/issue-text'
import type { CheckReport } from './check-project'
import type { Violation } from './report'

function annotationOf({
  path,
  line,
  endLine,
  column,
  endColumn,
  severity,
  node_id,
  message,
  reason,
}: Violation): Annotation {
  const columns = line === endLine && { column, endColumn }
  const why = message === reason ? reason : `${message}\n${reason}`
  return { file: path, line, ...columns, severity, code: node_id, message: why }
}

function byRule(violations: Violation[]): string[] {
  const groups = Map.groupBy(violations, ({ severity, title, node_id, message, reason }) =>
    [`${severity}: ${title} [${node_id}]`, ...new Set([reason, message].filter((why) => why !== title))].join('\n  '),
  )
  const place = ({ path, line, column, text }: Violation): string => `  ${path}:${line}:${column}  ${text}`
  return [...groups].map(([heading, own]) => section(heading, own.map(place)))
}

function totals({ violations, issues, summary }: CheckReport, since: string | undefined): string {
  if (summary.checks + issues.length === 0) return 'No stable rule has checks. Add "checks" to a rule to enforce it.'
  const searched = `${count(summary.checks, 'check')} on ${count(summary.files, 'file')}${since ? ` changed since ${since}` : ''}`
  const found = violations.length ? count(violations.length, 'violation') : 'No violations'
  const grave =
    summary.errors + summary.warnings
      ? ` ${count(summary.errors, 'error')}, ${count(summary.warnings, 'warning')}.`
      : ''
  return `${found}: ${searched}.${grave}`
}

export function checkAnnotations({ violations, issues }: CheckReport): Annotation[] {
  return [...violations.map(annotationOf), ...issues]
}

/** `findings` takes the place of the list of violations and issues. */
export function describeCheck(report: CheckReport, since?: string, findings?: string): string {
  return paragraphs(
    findings ?? paragraphs(...byRule(report.violations), issuesByFile(report.issues)),
    section(
      'Not searched',
      report.skipped.map(({ reason }) => reason),
    ),
    totals(report, since),
  )
}

export function describePreCommit({ report, stops }: { report: CheckReport | null; stops: boolean }): string {
  const stopped = 'The commit was stopped, because its lines break a strong rule. Mend them and stage them again.'
  return paragraphs(...byRule(report?.violations ?? []), stops && stopped)
}
