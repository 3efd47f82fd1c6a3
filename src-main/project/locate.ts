import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { causeOf, PkError, unlessRefused } from '../base/errors'
import { isMissing, resolveInside } from '../base/files/paths'
import { isTopOfCheckout } from '../base/files/places'
import { MEMORY_FOLDER, PROFILE_FILE, VAULT_FOLDERS, type ProjectLayout } from '../notes/layout'

export interface ProjectLocation {
  /** A real path. */
  root: string
  /** The name of a vault that was pointed at directly, and is not called as vaults usually are. */
  namedVault?: string
}

/** What most work on a project's own files needs to know of it. A `Project` is one. */
export interface ProjectPlace {
  readonly root: string
  readonly vaultFolder: string
}

function isFolder(path: string): boolean {
  try {
    return !!statSync(path, { throwIfNoEntry: false })?.isDirectory()
  } catch {
    return false
  }
}

export function layoutOf({ root, namedVault }: ProjectLocation): ProjectLayout {
  const present = (namedVault ? [namedVault] : VAULT_FOLDERS).filter((name) => isFolder(join(root, name)))
  // Another tool also keeps a `.repowise` folder, so that name alone proves nothing.
  const vault =
    present.find((name) => existsSync(join(root, name, PROFILE_FILE))) ?? present.find((name) => name !== '.repowise')
  const memory = isFolder(join(root, MEMORY_FOLDER)) ? MEMORY_FOLDER : undefined
  for (const folder of [vault, memory]) if (folder) resolveInside(root, folder)
  return { vault: vault ?? null, memory: memory ?? null }
}

export function hasKnowledge({ vault, memory }: ProjectLayout): boolean {
  return vault !== null || memory !== null
}

/** The real path of a readable folder. A file stands for the folder that holds it. */
export function realFolder(path: string): string {
  try {
    const real = realpathSync(resolve(path))
    const folder = statSync(real).isDirectory() ? real : dirname(real)
    accessSync(folder, constants.R_OK | constants.X_OK)
    return folder
  } catch (error) {
    const code = isMissing(error) ? 'not-found' : 'invalid-input'
    throw new PkError(code, `Cannot open the folder ${path}: ${causeOf(error)}.`, { file: path })
  }
}

/** For a repository with no notes, the project that it is nested in. */
export function enclosingProject(root: string): string | undefined {
  if (!isTopOfCheckout(root)) return undefined
  return unlessRefused(() => {
    const around = locateProject(dirname(root))
    return hasKnowledge(layoutOf(around)) ? around.root : undefined
  })
}

/**
 * Looks upward for a vault or memory folder, no further than the top of the git work tree, so that a worktree kept
 * inside its repository is a project of its own. With neither, the root is that top, or else the folder itself.
 */
export function locateProject(path: string): ProjectLocation {
  const start = realFolder(path)
  for (let folder = start; ; folder = dirname(folder)) {
    if (hasKnowledge(layoutOf({ root: folder }))) return { root: folder }
    if (folder === start && existsSync(join(folder, PROFILE_FILE))) {
      const root = dirname(folder)
      return layoutOf({ root }).vault === basename(folder) ? { root } : { root, namedVault: basename(folder) }
    }
    if (isTopOfCheckout(folder)) return { root: folder }
    if (dirname(folder) === folder) return { root: start }
  }
}
