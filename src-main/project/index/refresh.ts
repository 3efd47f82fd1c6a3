import { setImmediate as nextTurn } from 'node:timers/promises'
import type { ProjectLayout } from '../../notes/layout'
import type { ProjectIndex } from './project-index'
import type { Batch } from './read-for-index'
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
  const { helperFor, readBatches } = await import('./read-batches')
  const batches = Array.from({ length: Math.ceil(suspects.length / BATCH) }, (_, n): Batch => {
    const files = suspects.slice(n * BATCH, (n + 1) * BATCH)
    return { root, layout, files: files.map((file) => [file, known.get(file.path)]) }
  })
  let done = 0
  for await (const files of readBatches(batches, helperFor(batches))) {
    done += files.length
    for (const { path, revision } of files) revisions.set(path, revision)
    const changed = files.filter(({ path, stamp, content }) => content ?? stamp !== known.get(path)?.stamp)
    if (changed.length && !index.update(changed, [], known)) return again()
    if (suspects.length > BATCH) {
      onProgress({ done, total: suspects.length })
      await nextTurn()
    }
  }
  return revisions
}
