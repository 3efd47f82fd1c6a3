import { count, paragraphs, section } from '../../base/text/words'
import { citationOf } from '../../notes/evidence/evidence'
import type { Annotation } from '../../notes/issue-text'
import type { InstructionCheck } from '../instructions/stale-paths'
import { instructionLines, staleAnnotations } from '../instructions/text'
import { describeDrift, isBlocking, type DriftedCitation, type DriftReport } from './drift'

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

export function driftAnnotations({ drifted, instructions }: Surveyed): Annotation[] {
  return [...drifted.map(annotation), ...staleAnnotations(instructions)]
}

type Surveyed = DriftReport & { instructions: InstructionCheck; fixed?: DriftedCitation[]; dryRun?: boolean }

/** `findings` takes the place of the lists of drifted citations and stale paths. */
export function describeDriftReport(report: Surveyed, hasVault: boolean, findings?: string): string {
  const { instructions, fixed = [], dryRun } = report
  return paragraphs(
    section(
      dryRun ? 'Would repoint' : 'Repointed',
      fixed.map((each) => `${each.node_id}: ${describeDrift(each)}`),
    ),
    findings ?? byNote(report.drifted),
    hasVault && totals(report),
    (!hasVault || instructions.files.length > 0) && instructionLines(instructions, findings === undefined),
  )
}

export const NOT_FOUND = 'Not found, and so not tracked'

type Cited = Pick<DriftedCitation, 'node_id' | 'path' | 'symbol'>

export function describeVerifyAll(json: Record<'started' | 'not_found', Cited[]>): string {
  const notes = new Set(json.started.map(({ node_id }) => node_id))
  const started = `Started tracking ${count(json.started.length, 'citation')} in ${count(notes.size, 'note')}.`
  const notFound = json.not_found.map(
    ({ node_id, path, symbol }) => `${node_id}: ${citationOf({ path, symbol: symbol ?? undefined })}`,
  )
  return paragraphs(section(NOT_FOUND, notFound), notes.size ? started : 'Nothing new to track.')
}
