import { PkError } from '../../../base/errors'
import { count, paragraphs, section } from '../../../base/text/words'
import { describeDrift, isBlocking, type DriftedCitation, type DriftReport } from '../../../subjects/drift/drift'
import { textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { githubAnnotations, type Annotation } from '../github'
import { issueFormat } from '../format/issues'
import { instructionLines, staleAnnotations } from '../../../subjects/instructions/text'

export async function drift(invocation: Invocation): Promise<Outcome> {
  const { fix, dryRun, strict } = invocation.flags
  const format = issueFormat(invocation)
  if (dryRun && !fix) throw new PkError('usage', '--dry-run goes with --fix. Without --fix, drift writes nothing.')
  const { root, layout } = await invocation.project({ allowEmpty: true })
  const since = textFlag(invocation, 'since')
  const fixing = fix ? await invocation.call('driftFix', { since }) : undefined
  const report = await invocation.call('drift', { since })
  const { instructions } = report
  const findings = [...report.drifted.map(annotation), ...staleAnnotations(instructions)]
  const annotations = format === 'github' ? await githubAnnotations(root, findings) : undefined

  const text = (): string =>
    paragraphs(
      section(
        dryRun ? 'Would repoint' : 'Repointed',
        fixing?.fixed.map((each) => `${each.node_id}: ${describeDrift(each)}`) ?? [],
      ),
      annotations ?? byNote(report.drifted),
      layout.vault && totals(report),
      (!layout.vault || instructions.files.length > 0) && instructionLines(instructions, annotations === undefined),
    )
  const failed = strict ? findings.length > 0 : report.drifted.some(isBlocking)
  return { json: { ...report, ...fixing }, text, failed }
}

function annotation(drifted: DriftedCitation): Annotation {
  const { file, line, state } = drifted
  return {
    file,
    line,
    code: `drift-${state}`,
    severity: isBlocking(drifted) ? 'error' : 'warning',
    message: describeDrift(drifted),
  }
}

function byNote(drifted: DriftedCitation[]): string {
  const groups = Map.groupBy(drifted, ({ node_id, maturity }) =>
    maturity === 'stable' ? node_id : `${node_id} (${maturity})`,
  )
  const line = (each: DriftedCitation): string => `${each.state.padEnd(7)}  ${describeDrift(each)}`
  return paragraphs(...[...groups].map(([heading, own]) => section(heading, own.map(line))))
}

function totals({ drifted, tracked, unverified }: DriftReport): string {
  const has = (state: DriftedCitation['state']): boolean => drifted.some((each) => each.state === state)
  const citations = count(tracked, 'tracked citation')
  const lines = [
    drifted.length ? `${drifted.length} of ${citations} drifted.` : `No drift in ${citations}.`,
    has('changed') && 'If a note still holds, run "pk verify ID".',
    has('moved') && 'Run "pk drift --fix" to repoint what moved.',
    has('missing') && 'Where the code is gone, edit the evidence or run "pk archive ID".',
    unverified > 0 &&
      `${count(unverified, 'citation is', 'citations are')} unverified. Run "pk verify --all" to start tracking.`,
  ]
  return lines.filter(Boolean).join('\n')
}
