import type { Project } from '../../project/project'
import { entriesOf, importedNotes, rewordingOf, successorOf } from '../import/changed-notes'
import type { Entry } from '../import/entry'
import { sourceChangeFinder, sourceChangeMessage } from '../rules/source-changes'
import type { ReviewAction } from './review-action'
import { itemFor, type ReviewItem } from './review-items'

/** The imported notes whose source has changed, for a person to confirm, replace or archive. */
export function sourceItems(project: Project, sources: readonly string[]): ReviewItem[] {
  const notes = importedNotes(project)
  const changeOf = sourceChangeFinder(project, sources)
  const entries = new Map<string, Entry[]>()
  return notes.flatMap((note) => {
    const change = changeOf(note)
    if (!change) return []
    if (!entries.has(change.file)) entries.set(change.file, entriesOf(project, change.file))
    const now = rewordingOf(note, entries.get(change.file) ?? [])
    const successor = now && successorOf(project, now, notes)
    const { id } = note
    const actions: ReviewAction[] = [
      ...(successor ? [{ action: 'supersede', id, other: successor.id } as const] : []),
      ...(now && !successor ? [{ action: 'reword', id } as const] : []),
      { action: 'verify', id },
      { action: 'archive', id },
    ]
    const wording = now && now.summary !== note.summary ? ` Line ${now.line} now says: ${now.summary}` : ''
    const item = itemFor(note, 'source', sourceChangeMessage(change) + wording, actions, successor)
    return [{ ...item, facts: { ...change, wording: now?.summary } }]
  })
}
