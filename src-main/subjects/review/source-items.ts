import { isRetired } from '../../notes/vault/ranking'
import type { Project } from '../../project/project'
import { entriesOf, importedNotes, passageKey, rewordingOf } from '../import/changed-notes'
import type { Entry } from '../import/entry'
import { mostAlike } from '../import/likeness'
import { sourceChangeFinder, sourceChangeMessage } from '../import/source-changes'
import type { ReviewAction } from './review-action'
import { itemFor, type ReviewItem } from './review-items'

/** The imported notes whose source has changed, for a person to confirm, replace or archive. */
export function sourceItems(project: Project): ReviewItem[] {
  const notes = importedNotes(project)
  const changeOf = sourceChangeFinder(project)
  const entries = new Map<string, Entry[]>()
  return notes.flatMap((note) => {
    const change = changeOf(note)
    if (!change) return []
    if (!entries.has(change.file)) entries.set(change.file, entriesOf(project, change.file))
    const now = rewordingOf(note, entries.get(change.file) ?? [])
    const sameSource = notes.filter(
      (other) => now && passageKey(other.import_hashes) === passageKey(now.hashes) && !isRetired(other),
    )
    const successor = now && mostAlike(now.summary, sameSource, ({ summary }) => summary)
    const { id } = note
    const actions: ReviewAction[] = [
      ...(successor ? [{ action: 'supersede', id, other: successor.id } as const] : []),
      { action: 'verify', id },
      { action: 'archive', id },
    ]
    const wording = now && now.summary !== note.summary ? ` Line ${now.line} now says: ${now.summary}` : ''
    const item = itemFor(note, 'source', sourceChangeMessage(change) + wording, actions, successor)
    return [{ ...item, facts: { ...change, wording: now?.summary } }]
  })
}
