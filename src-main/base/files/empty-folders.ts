import { rmdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import { resolveInside } from './paths'

/** Takes away the folders that the removal of these project-relative files has left empty. Git's own stay. */
export function removeEmptiedFolders(root: string, removed: Iterable<string>): void {
  const folders = new Set<string>()
  for (const path of removed) {
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) folders.add(folder)
  }
  for (const folder of [...folders].sort((a, b) => b.length - a.length)) {
    try {
      resolveInside(root, folder)
      rmdirSync(join(root, folder))
    } catch {
      // It holds something, is a link, or is not ours to remove.
    }
  }
}
