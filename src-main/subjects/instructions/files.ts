import { isForeign as isVendored } from '../../base/files/file-kinds'
import { CLIENTS } from '../../clients/clients'

/** Tools that pk does not connect to, but whose rules it reads. */
const OTHER_TOOLS = [
  { pattern: /\.windsurfrules|\.windsurf\/rules\/.+\.mdc?/, folder: '.windsurf' },
  { pattern: /\.clinerules(?:\/.+\.mdc?)?/, folder: '.clinerules' },
]
/** Read as sources, and never imported. */
const OTHER_GUIDANCE = /(?:^|\/)(?:REVIEW\.md|\.cursor\/BUGBOT\.md|\.kiro\/steering\/.+\.md)$/
const TOOLS = [...Object.values(CLIENTS).map(({ instructions }) => instructions), ...OTHER_TOOLS]
const INSTRUCTION_FILE = new RegExp(`(?:^|/)(?:${TOOLS.map(({ pattern }) => pattern.source).join('|')})$`)

export function isInstructionFile(path: string): boolean {
  return INSTRUCTION_FILE.test(path)
}

/** Whether a file is a source by its name alone. */
export function isGuidanceFile(path: string): boolean {
  return isInstructionFile(path) || OTHER_GUIDANCE.test(path)
}

const TESTS = String.raw`(?:^|/)(?:(?:[\w-]+[-_.])?tests?|__tests__|e2e)/`
const FIXTURES =
  /(?:^|\/)(?:_*(?:[\w-]+[-_])?fixtures?_*|__(?:mocks|snapshots)__|test[-_]?(?:data|cases|projects?|repos?|apps?|applications))\//i
const SAMPLES = String.raw`(?:^|/)(?:examples?|samples?|demos?)/`
const IN_TESTS_OR_SAMPLES = new RegExp(`${TESTS}|${SAMPLES}`, 'i')
/** `tests/` and `tests/api/` may have instructions of their own. Deeper down lies what the tests work on. */
const INPUT_OF_TESTS = new RegExp(
  `${TESTS}(?:[^/]+/[^/]+|data|inputs?|cases|resources|projects?|examples?|samples?|demos?)/`,
  'i',
)

/** Why a file does not speak for this project, if it does not. The setting `sources` overrules it. */
export function whyForeign(path: string): string | undefined {
  if (path.endsWith('.local.md')) return "One person's own file."
  if (isVendored(path) || /(?:^|\/)\.project-(?:memory|knowledge)\//.test(path)) return "Another project's file."
  const isData = isGuidanceFile(path) ? INPUT_OF_TESTS.test(`${scopeOf(path)}/`) : IN_TESTS_OR_SAMPLES.test(path)
  return isData || FIXTURES.test(path) ? 'Test data or an example, by its folder.' : undefined
}

/** The same for a file that an instruction file brings in with `@path`, which may well be `tests/README.md`. */
export function whyNotIncluded(path: string): string | undefined {
  return IN_TESTS_OR_SAMPLES.test(path) && !FIXTURES.test(path) && !path.endsWith('.local.md')
    ? undefined
    : whyForeign(path)
}

/** Instruction files inside such a folder speak about the folder above it. */
export function isClientFolder(name: string): boolean {
  return name === '.kiro' || TOOLS.some(({ folder }) => folder === name)
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** The folder that an instruction file speaks about. Empty for the whole project. */
export function scopeOf(file: string): string {
  const folders = folderOf(file).split('/')
  // `.github/workflows/AGENTS.md` is about the workflows, as it would be in any other folder.
  if (folders.at(-2) === '.github' && isInstructionFile(file.slice(folderOf(file).length + 1))) return folderOf(file)
  const toolFolder = folders.findIndex(isClientFolder)
  return (toolFolder < 0 ? folders : folders.slice(0, toolFolder)).join('/')
}

const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?)$/

/** The folders below the root that are packages of a workspace. */
export function packageFolders(files: readonly string[]): string[] {
  return [...new Set(files.filter((file) => MANIFEST.test(file)).map(folderOf))].filter(Boolean)
}
