import { lstatSync } from 'node:fs'
import { join, posix } from 'node:path'
import { isInside, projectPath, realPathSoFar } from '../../base/files/paths'
import { splitNul, tryGit } from '../../base/git/run-git'
import { isUnderPrefix } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import { LOCAL_FOLDER, MEMORY_FOLDER } from '../../notes/layout'
import type { ProjectPlace } from '../../project/locate'
import { MAY_MATTER } from '../instructions/source-list'

const GIT_MS = 700
/** A generator or a formatter can touch thousands. */
const MAX_FILES = 200

function isWork({ vaultFolder }: ProjectPlace, path: string): boolean {
  return !['.git', LOCAL_FOLDER, MEMORY_FOLDER, vaultFolder].some((folder) => isUnderPrefix(path, folder))
}

export function realPlaceOf(path: string): string | undefined {
  return path.includes('\0') ? undefined : realPathSoFar(path)
}

/** The absolute paths that are the project's own work, made relative. */
export function workFiles(project: ProjectPlace, paths: string[]): string[] {
  const real = paths.flatMap((path) => realPlaceOf(path) ?? [])
  const inside = real.filter((path) => isInside(project.root, path)).map((path) => projectPath(project.root, path))
  return unique(inside.filter((path) => path && isWork(project, path))).slice(0, MAX_FILES)
}

/** Whether writing this file of the project may change its rules. */
export function mayHoldRules({ vaultFolder }: ProjectPlace, path: string): boolean {
  return isUnderPrefix(path, vaultFolder) || MAY_MATTER.test(posix.basename(path))
}

export interface Written {
  work: string[]
  /** True also where git cannot tell. */
  mayHoldRules: boolean
}

/** Uncommitted files written since then, which finds what a shell command changed. None without git. */
export async function filesWrittenSince(project: ProjectPlace, since: number): Promise<Written> {
  const listings = await Promise.all(
    [
      ['ls-files', '-z', '--modified', '--others', '--exclude-standard'],
      ['diff', '-z', '--cached', '--name-only', '--relative', '--no-renames'],
    ].map((args) => tryGit(project.root, args, { timeoutMs: GIT_MS })),
  )
  const isNew = (path: string): boolean => {
    const stats = lstatSync(join(project.root, path), { throwIfNoEntry: false })
    return !!stats?.isFile() && stats.mtimeMs >= since
  }
  const listed = unique(listings.flatMap((listing) => splitNul(listing ?? '')))
  return {
    work: listed.filter((path) => isWork(project, path) && isNew(path)).slice(0, MAX_FILES),
    mayHoldRules: listings.includes(undefined) || listed.some((path) => mayHoldRules(project, path) && isNew(path)),
  }
}
