import { stemOf } from '../../notes/layout'
import type { Note } from '../../notes/note'
import { findRepeats, fold, foldStatement, type Repeat } from '../../notes/vault/duplicates'
import { NoteSet } from '../../notes/vault/note-set'
import { Vault } from '../../notes/vault/vault'
import type { Project } from '../../project/project'

const WORDING = `SELECT id, data ->> 'title', data ->> 'summary', data ->> 'keywords'
  FROM documents WHERE kind = 'note' AND type = ?`
const NAMES = `SELECT id, path FROM documents WHERE kind = 'note' ORDER BY path`

/** The note whose id or file name is `id` in another letter case. On macOS and Windows the two would be one file. */
export function namesake({ index, vault }: Project, id: string): Note | undefined {
  const folded = id.toLowerCase()
  const isAlike = (name: string): boolean => name !== id && name.toLowerCase() === folded
  const found = index
    .rows<[string, string]>(NAMES)
    .find(([other, path]) => isAlike(other) || isAlike(stemOf(path).normalize('NFC')))
  return found && vault.note(found[0])
}

/** As `findRepeats`, but it loads only the notes that share a title, a summary or a keyword with this one. */
export function repeatsInProject({ index, vault }: Project, note: Note): Repeat[] {
  const [title, summary] = [foldStatement(note.title), foldStatement(note.summary)]
  const words = new Set(fold(note.keywords.join(' ')).split(' ').filter(Boolean))
  const equals = (own: string, other: string | null): boolean => own !== '' && own === foldStatement(other ?? '')
  const sharesWord = (keywords: string | null): boolean =>
    words.size > 0 &&
    fold(keywords ?? '')
      .split(' ')
      .some((word) => words.has(word))
  const near = index
    .rows<[string, string | null, string | null, string | null]>(WORDING, note.type)
    .filter((row) => equals(title, row[1]) || equals(summary, row[2]) || sharesWord(row[3]))
    .flatMap(([id]) => vault.node(id) ?? [])
  return findRepeats(new Vault(new NoteSet([...new Set(near)])), note)
}
