import { languageOf, type Language } from '../../base/language'
import type { Fields } from '../../notes/front-matter/serialize'
import { slugOf } from '../../notes/ids'
import { isBuiltInType, notePath, stemOf, type NoteType } from '../../notes/layout'
import { vaultSettings } from '../../project/vault-settings'
import type { Planned, WriteContext } from '../define'
import { requireCreatable } from '../schemas/note-types'
import { newNoteText, newTeamNoteText, withSchemaFields } from './templates'

interface NewNote {
  type: NoteType
  title: string
  summary?: string
  practice?: string
  fields: Fields
  lang: Language
}

export function createNote(
  { project, draft }: WriteContext,
  { type, title, summary, practice, fields: given, lang }: NewNote,
): Planned<{ id: string; path: string }> {
  requireCreatable(project.vault, type)
  const names = project.vault.notes().flatMap((note) => [note.id, stemOf(note.path), ...note.former_ids])
  const taken = new Set(names.map((name) => name.toLowerCase()))
  // Short enough for a file name even in Chinese.
  const stem = `${type}-${slugOf(title, 40) || 'new'}`
  let id = stem
  for (let n = 2; taken.has(id); n++) id = `${stem}-${n}`

  const path = project.inVault(notePath(type, id, isBuiltInType(type) ? 'incubating' : 'stable'))
  // With the template's own summary, two new notes would be taken for duplicates.
  const fields = { id, title, summary: summary || title, ...(type === 'option' && practice && { practice }) }
  const text = isBuiltInType(type)
    ? newNoteText(type, languageOf(vaultSettings(project).language ?? lang), fields)
    : newTeamNoteText({ project, draft }, path, { ...fields, type })
  draft.create(path, withSchemaFields(path, text, project.vault.schemaOf(type), given))
  return { result: { id, path }, change: draft.finish(`Create ${id}`) }
}
