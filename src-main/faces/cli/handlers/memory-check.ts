import { paragraphs } from '../../../base/text/words'
import type { Invocation, Outcome } from '../command'
import { annotationsFor, hasFailed, issueFormat, issuesByFile, issueTotals } from '../format/issues'

export async function memoryCheck(invocation: Invocation): Promise<Outcome> {
  const format = issueFormat(invocation)
  const json = await invocation.call('memoryCheck', {})
  const { issues, summary } = json
  const annotations = await annotationsFor(format, json)
  const text = (): string =>
    paragraphs(
      annotations ?? issuesByFile(issues),
      issues.length > 0 ? issueTotals(summary.by_severity) : 'No problems in the memory folder.',
    )
  return { json, text, failed: hasFailed(invocation, summary.by_severity) }
}
