import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { LOCAL_FOLDER } from '../../core/notes/layout'
import { resolveInside } from '../files/paths'

/** A path in the project's git-ignored folder of local state. Makes nothing. */
export function localPath(root: string, ...parts: string[]): string {
  return resolveInside(root, [LOCAL_FOLDER, ...parts].join('/'))
}

export function ensureLocalFolder(root: string): void {
  const ignoreFile = localPath(root, '.gitignore')
  if (existsSync(ignoreFile)) return
  mkdirSync(localPath(root), { recursive: true })
  writeFileSync(ignoreFile, '*\n')
}
