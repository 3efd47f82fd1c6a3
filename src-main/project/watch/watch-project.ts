import { existsSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { causeOf, toFailure } from '../../base/errors'
import { projectPath } from '../../base/files/paths'
import { unique } from '../../base/text/order'
import { isGenerated } from '../../notes/generated-files'
import { MEMORY_FOLDER, VAULT_FOLDERS } from '../../notes/layout'
import { recoverInterruptedChange } from '../changes/recover'
import type { Project, ProjectEvent } from '../project'
import { watchFolders, type FolderWatcher } from './folder-watcher'

export interface ProjectWatch {
  /** Looks at the files again, for when events may have been lost: on focus, on waking. */
  rescan(): void
  close(): Promise<void>
}

const BATCH_MS = 40
/** How often to see whether the watched folders came, went or were replaced, and to scan when events fail. */
const CHECK_MS = 750

/** Keeps a project's index fresh and reports what changed. Watches the vault and memory folders. */
export function watchProject(
  project: Project,
  listener: (event: ProjectEvent) => void,
  startWatching: typeof watchFolders = watchFolders,
): ProjectWatch {
  const unsubscribe = project.subscribe(listener)
  let watcher: FolderWatcher | undefined
  let watchedFolders: string | undefined
  let timer: NodeJS.Timeout | undefined
  let running: Promise<void> = Promise.resolve()
  let state: 'watching' | 'polling' | 'closed' = 'watching'
  let vanished = false
  let lastFailure: string | undefined

  async function look(): Promise<void> {
    timer = undefined
    const wasVanished = vanished
    vanished = !existsSync(project.root)
    if (vanished) {
      if (wasVanished) return
      watchedFolders = undefined
      listener({ kind: 'vanished' })
      return
    }
    try {
      await recoverInterruptedChange(project.root)
      await project.read(() => undefined)
      if (wasVanished) listener({ kind: 'changed', paths: [] })
      lastFailure = undefined
    } catch (error) {
      const { message } = toFailure(error)
      if (message !== lastFailure) listener({ kind: 'notice', message })
      lastFailure = message
    }
  }

  function rescan(): void {
    project.markStale()
    if (state !== 'closed') timer ??= setTimeout(() => void (running = running.then(look)), BATCH_MS)
  }

  function fallBackToPolling(error: unknown): void {
    if (state !== 'watching') return
    state = 'polling'
    project.watched = false
    void watcher?.close()
    const cause = causeOf(error).replace('the disk is full', 'the system has no file watches left')
    listener({
      kind: 'notice',
      message: `Cannot watch ${basename(project.root)} (${cause}); checking it every second instead.`,
    })
  }

  function check(): void {
    if (state === 'polling') rescan()
    if (state !== 'watching') return
    const names = unique([project.vaultFolder, ...VAULT_FOLDERS, MEMORY_FOLDER])
    const folders = names.map((name) => join(project.root, name)).filter((folder) => existsSync(folder))
    // A folder that is removed and made again often gets its old inode back.
    const inodes = folders
      .map((folder) => statSync(folder, { throwIfNoEntry: false }))
      .map((stats) => [stats?.ino, stats?.birthtimeMs])
    const identity = JSON.stringify([existsSync(project.root), folders, inodes])
    if (identity === watchedFolders) return
    watchedFolders = identity
    void watcher?.close()
    const isNoise = (path: string): boolean =>
      !folders.includes(path) &&
      (/^(?:\.obsidian|\.git|node_modules|\.pk-.*\.tmp)$/.test(basename(path)) ||
        isGenerated(projectPath(project.knowledgeRoot, path)))
    // Until the watch is in place, silence proves nothing.
    project.watched = false
    const onReady = (): void => {
      if (state === 'watching' && identity === watchedFolders) project.watched = true
      rescan()
    }
    watcher = folders.length
      ? startWatching(folders, isNoise, { onChange: rescan, onReady, onError: fallBackToPolling })
      : undefined
    rescan()
  }

  const interval = setInterval(check, CHECK_MS)
  check()
  return {
    rescan,
    async close() {
      state = 'closed'
      project.watched = false
      unsubscribe()
      clearInterval(interval)
      clearTimeout(timer)
      await Promise.all([watcher?.close(), running])
    },
  }
}
