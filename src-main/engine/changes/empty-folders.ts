import { rmdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { ChangeSet } from './change-set'

/** An empty vault or memory folder would still count as one, so an undo takes away the folders that it empties. */
export function removeEmptiedFolders(root: string, { files }: ChangeSet): void {
  const folders = new Set<string>()
  for (const { path } of files.filter(({ after }) => !after)) {
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) folders.add(folder)
  }
  for (const folder of [...folders].filter((name) => !name.startsWith('.git/')).sort((a, b) => b.length - a.length)) {
    try {
      rmdirSync(join(root, folder))
    } catch {
      // It holds something, or is a link.
    }
  }
}
