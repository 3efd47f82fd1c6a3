import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { systemCode } from '../errors'

export function isMissing(error: unknown): boolean {
  return systemCode(error) === 'ENOENT' || systemCode(error) === 'ENOTDIR'
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** Relative to the root, with `/` on every system. */
export function projectPath(root: string, absolute: string): string {
  return relative(root, absolute).split(sep).join('/')
}

/** Follows links as far as the path exists. Undefined for a link that leads nowhere. */
export function realPathSoFar(path: string): string | undefined {
  try {
    return realpathSync(path)
  } catch (error) {
    if (!isMissing(error) || dirname(path) === path) throw error
    const parent = realPathSoFar(dirname(path))
    // Anything there but a link was made by another process just now.
    if (systemCode(error) === 'ENOENT' && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return undefined
    return parent && join(parent, basename(path))
  }
}

/** Codex's sandbox puts an empty `.git` folder into the folder where it works, and that is no repository. */
export function isTopOfCheckout(folder: string): boolean {
  const git = join(folder, '.git')
  return existsSync(git) && (existsSync(join(git, 'HEAD')) || !!statSync(git, { throwIfNoEntry: false })?.isFile())
}

/** The folder itself, then each one above it. */
export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))]
}
