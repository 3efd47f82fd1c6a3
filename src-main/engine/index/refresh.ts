import { setImmediate as nextTurn } from 'node:timers/promises'
import type { ProjectLayout } from '../../core/notes/layout'
import type { ProjectIndex } from './project-index'
import { scanProject } from './scan'

export interface Progress {
  done: number
  total: number
}

/** Small enough that other processes get the write lock between batches, and other projects their turn. */
const BATCH = 250

/** Re-reads the files whose stamps differ from the index. Returns the revision of every file. */
export async function refreshIndex(
  index: ProjectIndex,
  root: string,
  layout: ProjectLayout,
  onProgress: (progress: Progress) => void,
): Promise<Map<string, string>> {
  const again = (): Promise<Map<string, string>> => refreshIndex(index, root, layout, onProgress)
  // In this order, or a file that another process adds in between would look removed.
  const known = index.files()
  const scanned = scanProject(root, layout)
  const revisions = new Map<string, string>()
  const suspects = scanned.filter(({ path, stamp }) => {
    const state = known.get(path)
    revisions.set(path, state?.revision ?? '')
    return !stamp || stamp !== state?.stamp
  })

  const removed = [...known.keys()].filter((path) => !revisions.has(path))
  if (removed.length && !index.update([], removed, known)) return again()
  if (suspects.length === 0) return revisions

  if (suspects.length > BATCH) onProgress({ done: 0, total: suspects.length })
  // The parsers cost start-up time that an unchanged vault need not pay.
  const { readForIndex } = await import('./read-for-index')
  for (let done = 0; done < suspects.length; done += BATCH) {
    const batch = suspects.slice(done, done + BATCH)
    const files = await Promise.all(batch.map((file) => readForIndex(root, layout, file, known.get(file.path))))
    for (const { path, revision } of files) revisions.set(path, revision)
    const changed = files.filter(({ path, stamp, content }) => content ?? stamp !== known.get(path)?.stamp)
    if (changed.length && !index.update(changed, [], known)) return again()
    if (suspects.length > BATCH) {
      onProgress({ done: done + files.length, total: suspects.length })
      await nextTurn()
    }
  }
  return revisions
}
