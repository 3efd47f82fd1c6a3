import { recoverInterruptedChange } from '../changes/recover'
import type { Project } from '../project'
import { watchFolders, type FolderWatcher } from './folder-watcher'

/** The first answers about a project take about this many times as long as its first scan. */
const SCANS_TO_WAIT = 10
const LONGEST_WAIT_MS = 3000

/**
 * A watcher for a face that is told of changes and asks again. Starting one costs several scans, so it starts after the
 * first answers, which share one scan. What changed in between is reported when it is ready.
 */
export function watchLate(project: Project, startWatching = watchFolders): typeof watchFolders {
  return (...what) => {
    const started = performance.now()
    let watcher: FolderWatcher | undefined
    let timer: NodeJS.Timeout | undefined
    project.watched = true
    const scanned = recoverInterruptedChange(project.root)
      .then(() => project.refresh())
      // The project's watch meets the same failure, and reports it.
      .catch(() => undefined)
      .then(() => {
        const wait = Math.min(LONGEST_WAIT_MS, SCANS_TO_WAIT * (performance.now() - started))
        timer = setTimeout(() => (watcher = startWatching(...what)), wait)
      })
    return {
      async close() {
        await scanned
        clearTimeout(timer)
        await watcher?.close()
      },
    }
  }
}
