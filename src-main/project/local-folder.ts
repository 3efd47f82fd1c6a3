import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { resolveInside } from '../base/files/paths'
import { removeEntry, writeAtomically } from '../base/files/write'
import { LOCAL_FOLDER } from '../notes/layout'

/** A path in the project's git-ignored folder of local state. Makes nothing. */
export function localPath(root: string, ...parts: string[]): string {
  return resolveInside(root, [LOCAL_FOLDER, ...parts].join('/'))
}

/** For a local file that holds nothing of value, such as a lock. The caller replaces what is there, and never follows it. */
export function disposablePath(root: string, name: string): string {
  return join(localPath(root), name)
}

export function ensureLocalFolder(root: string): void {
  const ignoreFile = disposablePath(root, '.gitignore')
  const found = lstatSync(ignoreFile, { throwIfNoEntry: false })
  // A crash or a full disk can leave it empty.
  if (found?.isFile() && found.size) return
  if (found && !found.isFile()) removeEntry(ignoreFile)
  writeAtomically(ignoreFile, '*\n')
}

export const SESSIONS_FOLDER = `${LOCAL_FOLDER}/sessions`
