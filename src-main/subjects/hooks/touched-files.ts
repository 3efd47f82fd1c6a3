import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { isInside, projectPath, realPathSoFar } from '../../base/files/paths'
import { splitNul, tryGit } from '../../base/git/run-git'
import { isUnderPrefix } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import { LOCAL_FOLDER, MEMORY_FOLDER } from '../../notes/layout'
import type { Project } from '../../project/project'

const GIT_MS = 700
/** A generator or a formatter can touch thousands. */
const MAX_FILES = 200

function isWork({ vaultFolder }: Project, path: string): boolean {
  return !['.git', LOCAL_FOLDER, MEMORY_FOLDER, vaultFolder].some((folder) => isUnderPrefix(path, folder))
}

/** The absolute paths that are the project's own work, made relative. */
export function workFiles(project: Project, paths: string[]): string[] {
  const real = paths.flatMap((path) => (path.includes('\0') ? [] : (realPathSoFar(path) ?? [])))
  const inside = real.filter((path) => isInside(project.root, path)).map((path) => projectPath(project.root, path))
  return unique(inside.filter((path) => path && isWork(project, path))).slice(0, MAX_FILES)
}

/** Uncommitted files written since then, which finds what a shell command changed. Empty without git. */
export async function filesWrittenSince(project: Project, since: number): Promise<string[]> {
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
  return unique(listings.flatMap((listing) => splitNul(listing ?? '')))
    .filter((path) => isWork(project, path) && isNew(path))
    .slice(0, MAX_FILES)
}
