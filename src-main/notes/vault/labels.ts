import type { Note } from '../note'
import { isRetired } from './ranking'
import { isRejectedByPerson } from './rejection'

/** What a reader must know before trusting a note. */
export type Label = 'unreviewed' | 'drifted' | 'outdated' | 'rejected' | 'retired'

export function labelsOf(note: Note): Label[] {
  const labels: Label[] = []
  if (note.maturity === 'incubating' && note.review_status === 'pending') labels.push('unreviewed')
  if (isRetired(note)) labels.push(isRejectedByPerson(note) ? 'rejected' : 'retired')
  return labels
}
