/** Read by agents in whichever folder they lie. */
const NAMES = /(?:^|\/)(?:(?:AGENTS?|CLAUDE|GEMINI)(?:\.local|\.override)?\.md|\.(?:cursor|windsurf|cline)rules)$/
const IN_CLIENT_FOLDER =
  /(?:^|\/)(?:\.github\/(?:copilot-instructions|instructions\/.+\.instructions)\.md|(?:\.(?:cursor|claude|windsurf)\/rules|\.clinerules)\/.+\.mdc?)$/
const CLIENT_FOLDER = /(?:^|\/)\.(?:github|cursor|claude|windsurf|clinerules)\/.*$/

export function isInstructionFile(path: string): boolean {
  return NAMES.test(path) || IN_CLIENT_FOLDER.test(path)
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** The folder that an instruction file speaks about. Empty for the whole project. */
export function scopeOf(file: string): string {
  return CLIENT_FOLDER.test(file) ? file.replace(CLIENT_FOLDER, '') : folderOf(file)
}

const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?)$/

/** The folders below the root that are packages of a workspace. */
export function packageFolders(files: readonly string[]): string[] {
  return [...new Set(files.filter((file) => MANIFEST.test(file)).map(folderOf))].filter(Boolean)
}
