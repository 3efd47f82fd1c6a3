import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { resolveInside } from '../base/files/paths'
import { LOCAL_FOLDER } from '../notes/layout'

/** A path in the project's git-ignored folder of local state. Makes nothing. */
export function localPath(root: string, ...parts: string[]): string {
  return resolveInside(root, [LOCAL_FOLDER, ...parts].join('/'))
}

export function ensureLocalFolder(root: string): void {
  const ignoreFile = localPath(root, '.gitignore')
  // A crash or a full disk can leave it empty.
  if (statSync(ignoreFile, { throwIfNoEntry: false })?.size) return
  mkdirSync(localPath(root), { recursive: true })
  writeFileSync(ignoreFile, '*\n')
}

export const SESSIONS_FOLDER = `${LOCAL_FOLDER}/sessions`
