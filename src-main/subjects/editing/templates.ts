import { readdirSync, readFileSync } from 'node:fs'
import type { Language } from '../../base/language'
import { resourcePath } from '../../base/resources'
import { reviseNode } from '../../notes/authoring/compose'
import type { Fields } from '../../notes/front-matter/serialize'
import { DEFAULT_VAULT_FOLDER, notePath, type NoteType } from '../../notes/layout'

const FOLDER = 'templates/knowledge'

function readTemplate(language: Language, name: string): string {
  return readFileSync(resourcePath(FOLDER, language, name), 'utf8')
}

/** The README and templates that a vault gets, by their path in it. */
export function vaultPages(language: Language): [path: string, text: string][] {
  return readdirSync(resourcePath(FOLDER, language))
    .sort()
    .map((name) => [name === 'README.md' ? name : `templates/${name}`, readTemplate(language, name)])
}

/** The text of a new note: the template of its type, with these fields filled in. */
export function newNoteText(
  type: NoteType,
  language: Language,
  fields: Fields & { id: string; title: string },
): string {
  const template = readTemplate(language, `${type.replace('_', '-')}-template.md`)
  return reviseNode(`${DEFAULT_VAULT_FOLDER}/${notePath(type, fields.id, 'incubating')}`, template, fields)
}
