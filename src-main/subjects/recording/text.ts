import { paragraphs, section } from '../../base/text/words'
import type { Written } from '../define'
import type { AutoCrystallized, Skipped } from './auto-crystallize'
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

export function describeRecorded(result: (Crystallized | AutoCrystallized | Skipped) & Written): string {
  if (result.mode === 'no-knowledge') return `${result.projectRoot} has no knowledge vault, so nothing was recorded.`
  const session = result.sessionId ?? ''
  const verb = result.dryRun ? 'Would record' : 'Recorded'
  const idle = result.alreadyRecorded ? `${session} has recorded this already.` : 'Nothing to record.'
  return paragraphs(result.mode === 'no-op' ? idle : `${verb} ${session}`, describeNotes(result))
}
