import type { Fields } from '../../notes/front-matter/serialize'
import type { Note } from '../../notes/note'
import type { Project } from '../../project/project'
import { readIfPossible } from '../instructions/loaded-files'
import type { Entry } from './entry'
import { mostAlike } from './likeness'
import { readSource } from './read-source'
import { sourceChangeFinder } from './source-changes'

export function importedNotes({ index, vault }: Project): Note[] {
  const sql =
    "SELECT DISTINCT id FROM documents WHERE kind = 'note' AND data ->> 'imported_from' IS NOT NULL ORDER BY id"
  return index.rows<[string]>(sql).flatMap(([id]) => vault.node(id) ?? [])
}

export const passageKey = (hashes: readonly string[]): string => hashes.join(' ')

/** What the note's passage has become, among entries of its file. */
export function rewordingOf<T extends Entry>(note: Note, entries: readonly T[]): T | undefined {
  return entries.find(({ record }) => record) ?? mostAlike(note.summary, entries, ({ summary }) => summary)
}

export function entriesOf({ root }: Project, file: string): Entry[] {
  return readSource(file, readIfPossible(root, file) ?? '')
}

/** The fields that tie a confirmed note to its passage as it is now. With none left, the note stands by itself. */
export function confirmedSource(project: Project, note: Note): Fields {
  const changeOf = sourceChangeFinder(project)
  const change = changeOf(note)
  if (!change) return {}
  const holding = note.imported_from.filter((file) => !changeOf({ ...note, imported_from: [file] }))
  if (holding.length > 0) return { imported_from: holding }
  const now = rewordingOf(note, entriesOf(project, change.file))
  return now ? { imported_from: [change.file], import_hashes: now.hashes } : { import_hashes: undefined }
}
