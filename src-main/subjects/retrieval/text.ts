import { paragraphs, section } from '../../base/text/words'
import type { NotePreview, Preflight } from './preflight'

function heading(note: { id: string; title: string; unreviewed?: boolean; drifted?: boolean }): string {
  const labels = [note.unreviewed && 'unreviewed', note.drifted && 'drifted'].filter(Boolean).join(', ')
  return `${note.id}  ${note.title}${labels && ` (${labels})`}`
}

function details(...lines: (string | false | null | undefined)[]): string[] {
  return lines.flatMap((line) => (line ? [`  ${line.replace(/\s+/g, ' ')}`] : []))
}

function noteLines(note: NotePreview & { matchReasons: string[] }, recommended?: NotePreview): string[] {
  return [
    heading(note),
    ...details(
      note.summary,
      recommended && `Recommended: ${heading(recommended)}`,
      note.source_evidence.length > 0 && `Evidence: ${note.source_evidence.join(', ')}`,
      `Why: ${note.matchReasons.join(', ')}`,
    ),
  ]
}

export function describePreflight(answer: Preflight): string {
  const option = (id: string | null): NotePreview | undefined =>
    answer.recommendedOptions.find((candidate) => candidate.id === id)
  return paragraphs(
    answer.mode === 'no-knowledge' && `${answer.projectRoot} has no knowledge vault. Run "pk init" there.`,
    answer.mode === 'needs-project-scan' && 'No note matches this task.',
    section(
      'Practices',
      answer.matchedPractices.flatMap((practice) => noteLines(practice, option(practice.recommended_option))),
    ),
    section(
      'Rules',
      answer.matchedRules.flatMap((rule) => noteLines(rule)),
    ),
    section(
      'Decisions',
      answer.matchedDecisions.flatMap((match) => [
        heading(match),
        ...details(match.decision, `Why: ${match.matchReasons.join(', ')}`),
      ]),
    ),
    section('Possibly related', answer.related.map(heading)),
  )
}
