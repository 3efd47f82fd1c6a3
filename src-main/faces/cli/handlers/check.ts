import { existsSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { PkError } from '../../../base/errors'
import { resolveInside } from '../../../base/files/paths'
import { count, paragraphs, section } from '../../../base/text/words'
import type { Output } from '../../../operations/table'
import type { Violation } from '../../../subjects/checks/report'
import { listFlag, textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import type { Annotation } from '../github'
import { hasFailed, issueFormat, issuesByFile } from '../format/issues'

type Report = Output<'check'>

export async function check(invocation: Invocation): Promise<Outcome> {
  const format = issueFormat(invocation)
  const since = textFlag(invocation, 'since')
  const { root } = await invocation.project()
  const files = listFlag(invocation, 'file').map((file) => existingPath(root, file))
  const report = await invocation.call('check', { since, files: files.length ? files : undefined })
  const { violations, issues, skipped, summary } = report
  const annotations =
    format === 'github' &&
    (await (await import('../github')).githubAnnotations(root, [...violations.map(annotationOf), ...issues]))

  const text = (): string =>
    paragraphs(
      annotations === false ? paragraphs(...byRule(violations), issuesByFile(issues)) : annotations,
      section(
        'Not searched',
        skipped.map(({ reason }) => reason),
      ),
      totals(report, since),
    )
  const failed = hasFailed(invocation, { error: summary.errors, warning: summary.warnings, info: 0 })
  return { json: report, text, failed }
}

/** From the working directory, or else from the project. A mistyped path must not pass as clean. */
function existingPath(root: string, file: string): string {
  const found = [file, resolve(root, file)].find((path) => existsSync(path))
  if (found === undefined) throw new PkError('not-found', `${file} does not exist.`, { file })
  return resolveInside(root, realpathSync(found))
}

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

function totals({ violations, issues, summary }: Report, since: string | undefined): string {
  if (summary.checks + issues.length === 0) return 'No stable rule has checks. Add "checks" to a rule to enforce it.'
  const searched = `${count(summary.checks, 'check')} on ${count(summary.files, 'file')}${since ? ` changed since ${since}` : ''}`
  const found = violations.length ? count(violations.length, 'violation') : 'No violations'
  const grave =
    summary.errors + summary.warnings
      ? ` ${count(summary.errors, 'error')}, ${count(summary.warnings, 'warning')}.`
      : ''
  return `${found}: ${searched}.${grave}`
}
