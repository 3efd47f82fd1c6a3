import { CLIENTS } from '../../clients/clients'

/** Tools that pk does not connect to, but whose rules it reads. */
const OTHER_TOOLS = [
  { pattern: /\.windsurfrules|\.windsurf\/rules\/.+\.mdc?/, folder: '.windsurf' },
  { pattern: /\.clinerules(?:\/.+\.mdc?)?/, folder: '.clinerules' },
]
const TOOLS = [...Object.values(CLIENTS).map(({ instructions }) => instructions), ...OTHER_TOOLS]
const INSTRUCTION_FILE = new RegExp(`(?:^|/)(?:${TOOLS.map(({ pattern }) => pattern.source).join('|')})$`)

export function isInstructionFile(path: string): boolean {
  return INSTRUCTION_FILE.test(path)
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** The folder that an instruction file speaks about. Empty for the whole project. */
export function scopeOf(file: string): string {
  const folders = folderOf(file).split('/')
  const toolFolder = folders.findIndex((name) => TOOLS.some(({ folder }) => folder === name))
  return (toolFolder < 0 ? folders : folders.slice(0, toolFolder)).join('/')
}

const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?)$/

/** The folders below the root that are packages of a workspace. */
export function packageFolders(files: readonly string[]): string[] {
  return [...new Set(files.filter((file) => MANIFEST.test(file)).map(folderOf))].filter(Boolean)
}
