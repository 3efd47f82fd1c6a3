import { oneLine } from '../../base/text/excerpt'
import { typedFields } from '../../notes/front-matter/typed'
import type { Note } from '../../notes/note'
import { isRetired } from '../../notes/vault/ranking'
import type { Project } from '../../project/project'
import { passageNamed, placeOf, rulebookOf } from '../rules/rulebook'
import type { NoteVersion } from './note-change'
import type { ReviewAction } from './review-action'
import { itemFor, type ReviewItem, type Rival } from './review-items'

/** Apart from `conflicts_with`, whose ids are links to notes. */
export const PASSAGE_CONFLICTS = 'conflicts_with_passages'

/** An item for each rule that an unreviewed rule contradicts. A rival that has gone since leaves none. */
export async function conflictItems(project: Project, versionOf: (note: Note) => NoteVersion): Promise<ReviewItem[]> {
  const { vault } = project
  const waiting = vault
    .nodes()
    .filter((note) => note.type === 'rule' && note.maturity === 'incubating' && note.review_status === 'pending')
  const items: ReviewItem[] = []
  for (const note of waiting.filter((one) => !isRetired(one))) {
    for (const other of note.conflicts_with.flatMap((id) => vault.nodeOnceNamed(id) ?? [])) {
      if (other.id === note.id || other.type === 'project_profile' || isRetired(other)) continue
      items.push(conflictItem(note, { id: other.id, path: other.path, text: other.summary || other.title }))
    }
    for (const name of [typedFields(versionOf(note).text)[PASSAGE_CONFLICTS]].flat()) {
      const passage = typeof name === 'string' && passageNamed(await rulebookOf(project), name)
      if (!passage) continue
      const { id, path, headings, leadIn, text } = passage
      const wording = [headings.at(-1), leadIn, text].filter(Boolean).join(' › ')
      items.push(conflictItem(note, { id, path, text: wording, passage: placeOf(passage) }))
    }
  }
  return items
}

function conflictItem(note: Note, rival: Rival): ReviewItem {
  const { id } = note
  const actions: ReviewAction[] = [
    ...(rival.passage ? [] : [{ action: 'supersede', id: rival.id, other: id } as const]),
    { action: 'accept', id },
    { action: 'reject', id },
  ]
  const reason = `It conflicts with ${rival.passage ?? rival.id}, which says: ${oneLine(rival.text)}`
  return { ...itemFor(note, 'conflict', reason, actions), ids: [id, rival.id], rival }
}
