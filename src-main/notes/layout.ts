import { PROFILE_FILE } from '../base/files/own-folders'

export { LOCAL_FOLDER, MEMORY_FOLDER, PROFILE_FILE, VAULT_FOLDERS } from '../base/files/own-folders'
export const DEFAULT_VAULT_FOLDER = '.project-knowledge'

export const PROPOSALS_FOLDER = 'proposals'
export const TRIGGERS_FOLDER = 'triggers'
export const SCHEMAS_FOLDER = 'schemas'
export const POLICY_FILE = 'evidence-policy.json'
export const SETTINGS_FILE = 'settings.json'
export const USAGE_FILE = 'state/usage-index.json'

/** The types that have a folder of their own, stable and incubating. */
export const FILED_TYPES = ['practice', 'option', 'rule', 'context', 'constraint'] as const
export const NOTE_TYPES = ['project_profile', ...FILED_TYPES, 'session'] as const

export type FiledType = (typeof FILED_TYPES)[number]
export type BuiltInType = (typeof NOTE_TYPES)[number]
/** Any other name is a type of the team's, which a file in `schemas/` makes. */
export type NoteType = BuiltInType | (string & {})

export function isNode(note: { broken: boolean; type: NoteType }): boolean {
  return !note.broken && note.type !== 'session'
}
export type Maturity = 'stable' | 'incubating'

/** The folders of a vault that are searched for notes, at any depth. */
export const NOTE_FOLDERS = [...FILED_TYPES.map((type) => `${type}s`), 'incubating', 'sessions']

/** pk has another use for these words, or for their folders. */
const RESERVED_TYPES = [
  ...['proposal', 'trigger', 'template', 'schema', 'view', 'attachment', 'asset', 'image', 'note'],
  ...['memory', 'decision', 'journal', 'passage', 'section', 'source', 'file', 'folder'],
  ...['broken', 'incubating', 'retired', 'unknown'],
  // `rules.json` is meant for rules, and would check none of them.
  ...NOTE_FOLDERS,
]

export function isBuiltInType(type: string): type is BuiltInType {
  return NOTE_TYPES.some((known) => known === type)
}

/** Why no schema can have this name, or undefined when one can. */
export function typeNameProblem(name: string): string | undefined {
  if (RESERVED_TYPES.includes(name)) return `pk has another use for the name "${name}"`
  if (/^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}\p{N}_-]{0,29}$/u.test(name)) return undefined
  return `a type's name is up to 30 small letters, digits, "_" and "-", and starts with a letter`
}

/** Relative to the vault. */
export function schemaPath(type: NoteType): string {
  return `${SCHEMAS_FOLDER}/${type}.json`
}

/** The type that a schema's file is named for. */
export function schemaTypeOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1, -'.json'.length).normalize('NFC')
}

/** The team's type whose notes a folder of this name would hold. */
export function teamTypeOfFolder(folder: string): NoteType | undefined {
  const type = folder.toLowerCase().normalize('NFC').slice(0, -1)
  return /s$/i.test(folder) && !isBuiltInType(type) && !typeNameProblem(type) ? type : undefined
}

/** Which of the two folders a project has, relative to its root. */
export interface ProjectLayout {
  vault: string | null
  memory: string | null
}

/** The vault and the memory folder, as far as the project has them. */
export function knowledgeFolders({ vault, memory }: ProjectLayout): string[] {
  return [vault, memory].flatMap((folder) => folder ?? [])
}

/** Where a note belongs, relative to the vault. */
export function notePath(type: NoteType, id: string, maturity: Maturity): string {
  if (type === 'project_profile') return PROFILE_FILE
  return `${type !== 'session' && maturity === 'incubating' ? 'incubating/' : ''}${type}s/${id}.md`
}

/** What a vault-relative path says about a note whose front matter does not. */
export function placeOf(sourcePath: string): { type: NoteType | undefined; maturity: Maturity } {
  const [first, second] = sourcePath.toLowerCase().split('/')
  const maturity = first === 'incubating' ? 'incubating' : 'stable'
  const folder = maturity === 'incubating' ? second : first
  const builtIn = folder === PROFILE_FILE ? 'project_profile' : NOTE_TYPES.find((type) => `${type}s` === folder)
  // All of `incubating/` is read, so a folder there is no sign that a schema exists.
  return { type: builtIn ?? (maturity === 'stable' ? teamTypeAt(sourcePath) : undefined), maturity }
}

/** The team's type that a note at this vault-relative path may state. */
export function teamTypeAt(sourcePath: string): NoteType | undefined {
  const [first = '', second = ''] = sourcePath.split('/')
  return teamTypeOfFolder(first.toLowerCase() === 'incubating' ? second : first)
}

/** The file name without its folder and `.md`. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/i, '')
}
