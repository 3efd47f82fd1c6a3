import { lstatSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { PkError, systemCode } from '../errors'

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

/** The real place of a project's file, which need not exist. Refuses a path or link that leaves `root`, itself a real path. */
export function resolveInside(root: string, path: string): string {
  const real = path.includes('\0') ? undefined : realPathSoFar(resolve(root, path))
  if (!real || !isInside(root, real)) {
    throw new PkError('outside-project', `${path} is not inside the project.`, { file: path })
  }
  return real
}
