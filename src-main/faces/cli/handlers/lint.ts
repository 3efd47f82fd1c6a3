import { PkError } from '../../../base/errors'
import { paragraphs, section } from '../../../base/text/words'
import type { Invocation, Outcome } from '../command'
import { annotationsFor, describeTotals, hasFailed, issueFormat, issuesByFile } from '../format/issues'

export async function lint(invocation: Invocation): Promise<Outcome> {
  const { fix, dryRun } = invocation.flags
  const format = issueFormat(invocation)
  if (dryRun && !fix) throw new PkError('usage', '--dry-run goes with --fix. Without --fix, lint writes nothing.')

  const fixing = fix ? await invocation.call('lintFix', {}) : undefined
  const report = await invocation.call('lint', {})
  const annotations = await annotationsFor(format, report)

  const text = (): string => {
    const fixed = fixing?.fixed.map(({ file, title }) => `${file}: ${title}`) ?? []
    const isFixable = !fix && report.issues.some((issue) => issue.fix && !issue.fix.suggestion)
    return paragraphs(
      annotations ?? issuesByFile(report.issues),
      format === 'text' && section(dryRun ? 'Would fix' : 'Fixed', fixed),
      describeTotals(report) + (isFixable ? '\nRun "pk lint --fix" for those marked fixable.' : ''),
    )
  }
  return { json: { ...report, ...fixing }, text, failed: hasFailed(invocation, report.summary.by_severity) }
}
