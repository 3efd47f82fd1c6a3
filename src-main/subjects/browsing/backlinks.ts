import { unique } from '../../base/text/order'
import { stemOf } from '../../notes/layout'
import { lineOf, type Note } from '../../notes/note'
import { ID_FIELDS, idsIn, linkName } from '../../notes/references'
import type { Context } from '../define'

export interface Backlink extends Pick<Note, 'id' | 'type' | 'title' | 'path' | 'maturity'> {
  /** The fields that name the note, and `link` for its body. */
  via: string[]
  /** Of the first mention. */
  line: number
}

export function backlinks({ project: { vault } }: Context, { path }: { path: string }): { items: Backlink[] } {
  const note = vault.notes().find((candidate) => candidate.path === path)
  if (!note) return { items: [] }
  const ids = [note.id, ...note.former_ids]
  const items = vault.backlinks(note).map((other): Backlink => {
    const fields = ID_FIELDS.filter((field) => idsIn(other, field).some((id) => ids.includes(id)))
    const related = vault.teamRelations(other).filter(({ id }) => ids.includes(id))
    const via = unique([...fields, ...related.map(({ field }) => field)])
    const link = other.links.find((candidate) => [...ids, stemOf(path)].includes(linkName(candidate)))
    const line = fields[0] ? lineOf(other, fields[0], note.id) : (related[0]?.line ?? link?.line ?? 1)
    const { id, type, title, maturity } = other
    return { id, type, title: title || id, path: other.path, maturity, via: link ? [...via, 'link'] : via, line }
  })
  return { items }
}
