import { existsSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { PkError, systemCode } from '../errors'
import { isTrackedLocalState } from '../git/tracked-local-state'
import { LOCAL_FOLDER, MEMORY_FOLDER, PROFILE_FILE, VAULT_FOLDERS } from './own-folders'
import { isInside, projectPath, realPathSoFar } from './places'
import { unlessUnreadable } from './unreadable'

export { isInside, isMissing, projectPath, realPathSoFar } from './places'

type Area = 'vault' | 'memory' | 'local' | 'git' | 'project'

const REPLACE_LINK = 'Remove the link, or put a real file or folder in its place.'
/** The kinds of file that pk quotes to agents and adds its own text to. */
const MANAGED_KINDS = ['md', 'json', 'toml']

/**
 * The real place of a project's file, which need not exist. Every read, write and delete of one starts here, because
 * a clone can hold a link at any path. `root` is a real path.
 *
 * A path in the vault or the memory folder stays in that folder. Local state holds no link and nothing that git
 * tracks. Any other path stays in the project and out of those folders. None reaches `.git`, a pipe or a device.
 */
export function resolveInside(root: string, path: string): string {
  const refuse = (why: string): PkError => new PkError('outside-project', `${path} ${why}`, { file: path })
  if (path.includes('\0')) throw refuse('is not inside the project.')
  const given = resolve(root, path)
  const real = followLinks(given)
  if (!real || !isInside(root, real)) {
    if (!isInside(root, given)) throw refuse('is not inside the project.')
    throw refuse(`is not inside the project: a link leads ${real ? 'out of it' : 'nowhere'}. ${REPLACE_LINK}`)
  }

  const target = projectPath(root, real)
  // The project itself may be reached through a link.
  const named = isInside(root, given) ? projectPath(root, given) : target
  const area = areaOf(named)
  if (area === 'git') throw refuse("is one of git's own files, which pk leaves alone. Name a file of the project.")
  const start = topOf(path)
  if (areaOf(start) !== 'project' && areaOf(start) !== area) throw refuse(`leaves ${start}. Name it without "..".`)
  if (named !== target && !isHarmlessLink(root, named, target)) {
    throw refuse(
      `leads through a link to ${target || 'the top of the project'}, where it does not belong. ${REPLACE_LINK}`,
    )
  }

  const stats = unlessUnreadable(() => statSync(real, { throwIfNoEntry: false }))
  if (stats && !stats.isFile() && !stats.isDirectory()) {
    throw new PkError('invalid-input', `${path} is not a file, but a pipe or a device. Remove it.`, { file: path })
  }
  if (area === 'local' && isTrackedLocalState(root, named)) {
    const remedy = `Remove it with "git rm -r ${LOCAL_FOLDER}".`
    throw new PkError('refused', `${path} is tracked by git, so it is not trusted as local state. ${remedy}`, {
      file: path,
    })
  }
  return real
}

/** Undefined for a link that leads nowhere, or in a circle. */
export function followLinks(path: string): string | undefined {
  try {
    return realPathSoFar(path)
  } catch (error) {
    if (systemCode(error) === 'ELOOP') return undefined
    throw error
  }
}

function isHarmlessLink(root: string, named: string, target: string): boolean {
  const [area, reached, top] = [areaOf(named), areaOf(target), topOf(named)]
  if (area === 'local' || (reached !== area && reached !== 'project')) return false
  if (area === 'project' && !existsSync(join(root, top, PROFILE_FILE))) return keepsKind(root, named, target)
  // The folder itself may be a link to one such as `docs/knowledge`, which then is the boundary.
  const folder = followLinks(join(root, top))
  return !!folder && !isInside(folder, root) && isInside(folder, join(root, target))
}

/** `CLAUDE.md` may stand for `AGENTS.md`, but not for `.env` or a script. */
function keepsKind(root: string, named: string, target: string): boolean {
  if (kindOf(named) === kindOf(target) || statSync(join(root, target), { throwIfNoEntry: false })?.isDirectory())
    return true
  return !MANAGED_KINDS.includes(kindOf(named)) && !basename(target).startsWith('.')
}

/** The extension, or `md` for whatever holds instructions, such as `.cursorrules`. */
function kindOf(path: string): string {
  const extension = /\.([^./]*)$/.exec(path.toLowerCase())?.[1] ?? ''
  return /^(?:md[cx]?|markdown|\w*rules)$/.test(extension) ? 'md' : extension
}

function topOf(path: string): string {
  return path.split('/', 1)[0] ?? ''
}

function areaOf(path: string): Area {
  const names = path.split('/').map(asDisksCompare)
  // `git~1` is its short name on Windows.
  if (names.some((name) => name === '.git' || name === 'git~1')) return 'git'
  if (names[0] === LOCAL_FOLDER) return 'local'
  if (names[0] === MEMORY_FOLDER) return 'memory'
  return VAULT_FOLDERS.some((name) => name === names[0]) ? 'vault' : 'project'
}

/** Some disks ignore letter case, invisible characters, or a name's last dots, spaces and `:stream`. */
function asDisksCompare(name: string): string {
  return name.toLowerCase().replace(/\p{Cf}|(?<![. ])[. ]*(?::.*)?$/gsu, '')
}
