import { unique } from '../../base/text/order'
import type { Fields } from '../../notes/front-matter/serialize'
import type { Note } from '../../notes/note'
import { isRetired } from '../../notes/vault/ranking'
import type { Project } from '../../project/project'
import { readIfPossible } from '../instructions/loaded-files'
import type { Entry } from './entry'
import { mostAlike } from './likeness'
import { readSource } from './read-source'
import { sourceChangeFinder } from '../rules/source-changes'

export function importedNotes({ index, vault }: Project): Note[] {
  const sql =
    "SELECT DISTINCT id FROM documents WHERE kind = 'note' AND data ->> 'imported_from' IS NOT NULL ORDER BY id"
  return index.rows<[string]>(sql).flatMap(([id]) => vault.node(id) ?? [])
}

export const passageKey = (hashes: readonly string[]): string => hashes.join(' ')

/** What the note's passage has become, among entries of its file. */
export function rewordingOf<T extends Entry>(note: Note, entries: readonly T[]): T | undefined {
  // A person may have rewritten the summary, and left the title or the first paragraph under its heading.
  const like = (text: string): T | undefined => mostAlike(text, entries, ({ summary }) => summary)
  return (
    entries.find(({ record }) => record) ??
    like(note.summary) ??
    like(note.title) ??
    like(note.body.trim().split(/\n\s*\n/)[1] ?? '')
  )
}

/** The live note that was imported from this very wording. */
export function successorOf(project: Project, entry: Entry, among: Note[] = importedNotes(project)): Note | undefined {
  const same = among.filter((note) => passageKey(note.import_hashes) === passageKey(entry.hashes) && !isRetired(note))
  return mostAlike(entry.summary, same, ({ summary }) => summary)
}

export function entriesOf({ root }: Project, file: string): Entry[] {
  return readSource(file, readIfPossible(root, file) ?? '')
}

/** The fields that tie a confirmed note to its passage as it is now. With none left, the note stands by itself. */
export function confirmedSource(project: Project, note: Note, sources: readonly string[]): Fields {
  const changeOf = sourceChangeFinder(project)
  const change = changeOf(note)
  if (!change) return {}
  const holding = unique([...note.imported_from, ...sources]).filter(
    (file) => !changeOf({ ...note, imported_from: [file] }),
  )
  if (holding.length > 0) return { imported_from: holding }
  const now = rewordingOf(note, entriesOf(project, change.file))
  return now ? { imported_from: [change.file], import_hashes: now.hashes } : { import_hashes: undefined }
}
