import { PROFILE_FILE } from '../base/files/own-folders'

export { LOCAL_FOLDER, MEMORY_FOLDER, PROFILE_FILE, VAULT_FOLDERS } from '../base/files/own-folders'
export const DEFAULT_VAULT_FOLDER = '.project-knowledge'

export const PROPOSALS_FOLDER = 'proposals'
export const TRIGGERS_FOLDER = 'triggers'
export const POLICY_FILE = 'evidence-policy.json'
export const SETTINGS_FILE = 'settings.json'
export const USAGE_FILE = 'state/usage-index.json'

/** The types that have a folder of their own, stable and incubating. */
export const FILED_TYPES = ['practice', 'option', 'rule', 'context', 'constraint'] as const
export const NOTE_TYPES = ['project_profile', ...FILED_TYPES, 'session'] as const

export type FiledType = (typeof FILED_TYPES)[number]
export type NoteType = (typeof NOTE_TYPES)[number]
export type Maturity = 'stable' | 'incubating'

/** The folders of a vault that are searched for notes, at any depth. */
export const NOTE_FOLDERS = [...FILED_TYPES.map((type) => `${type}s`), 'incubating', 'sessions']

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
  return {
    type: folder === PROFILE_FILE ? 'project_profile' : NOTE_TYPES.find((type) => `${type}s` === folder),
    maturity,
  }
}

/** The file name without its folder and `.md`. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/i, '')
}
