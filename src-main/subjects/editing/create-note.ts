import { languageOf, type Language } from '../../base/language'
import { slugOf } from '../../notes/ids'
import { notePath, stemOf, type FiledType } from '../../notes/layout'
import { vaultSettings } from '../../project/vault-settings'
import type { Planned, WriteContext } from '../define'
import { newNoteText } from './templates'

interface NewNote {
  type: FiledType
  title: string
  summary?: string
  practice?: string
  lang: Language
}

export function createNote(
  { project, draft }: WriteContext,
  { type, title, summary, practice, lang }: NewNote,
): Planned<{ id: string; path: string }> {
  const names = project.vault.notes().flatMap((note) => [note.id, stemOf(note.path), ...note.former_ids])
  const taken = new Set(names.map((name) => name.toLowerCase()))
  // Short enough for a file name even in Chinese.
  const stem = `${type}-${slugOf(title, 40) || 'new'}`
  let id = stem
  for (let n = 2; taken.has(id); n++) id = `${stem}-${n}`

  const path = project.inVault(notePath(type, id, 'incubating'))
  // With the template's own summary, two new notes would be taken for duplicates.
  const fields = { id, title, summary: summary || title, ...(type === 'option' && practice && { practice }) }
  draft.create(path, newNoteText(type, languageOf(vaultSettings(project).language ?? lang), fields))
  return { result: { id, path }, change: draft.finish(`Create ${id}`) }
}
