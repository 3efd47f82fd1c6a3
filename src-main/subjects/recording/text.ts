import { paragraphs, section } from '../../base/text/words'
import type { Output } from '../../operations/table'
import type { Crystallized } from './crystallize'

export function describeNotes(result: Omit<Crystallized, 'mode'>): string {
  return paragraphs(
    section('New, awaiting review', result.incubatingNodeIds),
    section('Updated', result.updatedNodeIds),
    section('Changes proposed, awaiting review', result.proposedNodeIds),
    section('Adopted', result.adoptedNodeIds),
    section('Turned down', result.rejectedNodeIds),
    section(
      'Not written',
      result.repeatedNodes.map(({ title, existingId, rejected, rejectedReason }) => {
        const verdict = rejected ? `, which was rejected${rejectedReason ? `: ${rejectedReason}` : ''}` : ''
        return `"${title}" repeats ${existingId}${verdict}`
      }),
    ),
    section('Warnings', result.warnings),
  )
}

export function describeEnd(json: Output<'sessionEnd'>): string {
  return paragraphs(
    json.alreadyRecorded
      ? `${json.sessionId} has recorded this already.`
      : `${json.dryRun ? 'Would end' : 'Ended'} ${json.sessionId}`,
    section('Recorded in', [json.journalPath ?? [], json.sessionPath ?? []].flat()),
    json.pending
      ? 'This is a side branch, so the memory changes wait in that pending file. Commit it with your work.'
      : '',
    section('Decisions', json.decisionIds),
    section('Folded in', json.folded),
    describeNotes(json),
  )
}
