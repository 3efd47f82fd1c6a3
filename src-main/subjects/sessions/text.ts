import { count, paragraphs, section } from '../../base/text/words'
import type { Written } from '../define'
import { describeNotes } from '../recording/text'
import type { SessionEnded } from './end-session'
import type { SessionList } from './list'
import type { Recovery } from './recover'

const DAMAGED = 'Cannot be read, and left as they are'

export function describeEnd(json: SessionEnded & Written): string {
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

export function describeSavedNote(json: { sessionId: string; noteCount: number }): string {
  return `Saved note ${json.noteCount} of ${json.sessionId}`
}

export function describeRecovery(json: Recovery & Written): string {
  const recovered = json.recovered.map(
    ({ id, notes, path }) => `${id}: ${count(notes.length, 'note')}${path ? `, in ${path}` : ''}`,
  )
  return (
    paragraphs(
      section(json.dryRun ? 'Would recover' : 'Recovered', recovered),
      section('No notes to record', json.closed),
      section('Still running; name one with --id to recover it anyway', json.kept),
      section(DAMAGED, json.damaged),
    ) || 'Nothing to recover.'
  )
}

export function describeSessions(json: SessionList): string {
  const rows = json.sessions.map(({ id, date, title, state }) =>
    [(date ?? '').padEnd(10), state.padEnd(9), id, title === id ? '' : title].join('  ').trimEnd(),
  )
  const more = json.total - rows.length
  return paragraphs(
    rows.join('\n') || 'No sessions yet.',
    more > 0 && `And ${more} more.`,
    section(DAMAGED, json.damaged),
  )
}
