import { setImmediate as nextTurn } from 'node:timers/promises'
import type { ProjectLayout } from '../../core/notes/layout'
import type { ProjectIndex } from './project-index'
import { scanProject, type ScannedFile } from './scan'
import { UNSURE } from './stamp'

export interface Progress {
  done: number
  total: number
}

/** Small enough that other processes get the write lock between batches, and other projects their turn. */
const BATCH = 250

/** The revisions that the files had at this scan. Empty for one that the index has stored again since. */
export function revisionsAt(index: ProjectIndex, scanned: ScannedFile[]): Map<string, string> {
  const known = index.files()
  const revisionOf = ({ path, stamp }: ScannedFile): string => {
    const state = known.get(path)
    return state?.stamp === stamp ? state.revision : ''
  }
  return new Map(scanned.map((file) => [file.path, revisionOf(file)]))
}

/**
 * Re-reads the files whose stamps differ from the index. Returns the revision of every file.
 * `justScanned` spares a scan that the caller has made already.
 */
export async function refreshIndex(
  index: ProjectIndex,
  root: string,
  layout: ProjectLayout,
  onProgress: (progress: Progress) => void,
  justScanned?: ScannedFile[],
): Promise<Map<string, string>> {
  const again = (): Promise<Map<string, string>> => refreshIndex(index, root, layout, onProgress)
  // In this order, or a file that another process adds in between would look removed.
  const known = index.files()
  const scanned = justScanned ?? scanProject(root, layout)
  const revisions = new Map<string, string>()
  const suspects = scanned.filter(({ path, stamp }) => {
    const state = known.get(path)
    revisions.set(path, state?.revision ?? '')
    return stamp === UNSURE || stamp !== state?.stamp
  })

  const removed = [...known.keys()].filter((path) => !revisions.has(path))
  if (removed.length && (justScanned || !index.update([], removed, known))) return again()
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
