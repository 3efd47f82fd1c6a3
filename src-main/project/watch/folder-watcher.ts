import { resolve } from 'node:path'
import { watch } from 'chokidar'

export interface FolderWatcher {
  close(): Promise<void>
}

export interface WatchHandlers {
  /** Something may have changed; look again. */
  onChange(): void
  /** The watch is in place. Changes before this may have been missed. */
  onReady(): void
  onError(error: unknown): void
}

/** The only importer of chokidar. Links are not followed. */
export function watchFolders(
  folders: string[],
  ignore: (path: string) => boolean,
  handlers: WatchHandlers,
): FolderWatcher {
  const changed = (): void => {
    handlers.onChange()
  }
  const watcher = watch(folders, { ignoreInitial: true, followSymlinks: false, ignored: ignore })
    .on('all', changed)
    // Raw events come before chokidar's own throttling, which can swallow the last of several quick writes.
    .on('raw', (_event, name, details) => {
      const { watchedPath } = details as { watchedPath?: string }
      if (!name || !watchedPath || !ignore(resolve(watchedPath, name))) changed()
    })
    .on('ready', () => {
      handlers.onReady()
    })
    .on('error', (error) => {
      handlers.onError(error)
    })
  return { close: () => watcher.close() }
}
