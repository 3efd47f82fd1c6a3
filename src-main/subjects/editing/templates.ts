import { readdirSync, readFileSync } from 'node:fs'
import type { Language } from '../../base/language'
import { resourcePath } from '../../base/resources'
import { reviseNode } from '../../notes/authoring/compose'
import { setFields, writtenFields } from '../../notes/front-matter/edit'
import { writeNote, type Fields } from '../../notes/front-matter/serialize'
import { canonicalKey } from '../../notes/front-matter/tree'
import { DEFAULT_VAULT_FOLDER, notePath, type BuiltInType, type NoteType } from '../../notes/layout'
import { addedFields, type TeamSchema } from '../../notes/team/team-schema'
import type { Authoring } from './nodes'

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
  type: BuiltInType,
  language: Language,
  fields: Fields & { id: string; title: string },
): string {
  const template = readTemplate(language, `${type.replace('_', '-')}-template.md`)
  return reviseNode(`${DEFAULT_VAULT_FOLDER}/${notePath(type, fields.id, 'incubating')}`, template, fields)
}

/** The same for a team's type, whose template, if it has one, is in the vault. */
export function newTeamNoteText(
  { project, draft }: Authoring,
  path: string,
  { id, type, ...fields }: { id: string; type: NoteType; title: string; summary: string },
): string {
  const file = project.inVault(`templates/${type}-template.md`)
  const template = draft.read(file)
  if (template === undefined) return writeNote({ id, type, ...fields }, fields.summary)
  // The folder says that the note is stable, whatever the template was copied from.
  return reviseNode(path, setFields(template, { id, type, maturity: undefined }, file), fields)
}

/** Fills in the team's fields: with what was given, or else with the schema's default where the template has no value. */
export function withSchemaFields(path: string, text: string, schema: TeamSchema | undefined, given: Fields): string {
  const written = writtenFields(text)
  const values = addedFields(schema).flatMap(({ name, default: initial }) => {
    const value = Object.hasOwn(given, name) ? given[name] : written[canonicalKey(name)] ? undefined : initial
    return value === undefined ? [] : [[name, value] as const]
  })
  return setFields(text, Object.fromEntries(values), path)
}
