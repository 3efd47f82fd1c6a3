import { lstatSync, truncateSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type Database from 'better-sqlite3'
import { causeOf, PkError, systemCode } from '../../base/errors'
import { removeEntry } from '../../base/files/write'
import { LOCAL_FOLDER } from '../../notes/layout'
import { disposablePath, ensureLocalFolder } from '../local-folder'
import { openSqlite } from '../sqlite'
import { wslProblem } from '../wsl'

const WAIT_MS = 60_000
/** SQLite would read these beside a lock, and obey what they say. A sound lock has none. */
const SIDE_FILES = ['-journal', '-wal', '-shm']

/**
 * Runs `work` while no other pk process or thread writes to the project. Not re-entrant.
 *
 * The lock is an exclusive transaction on an empty SQLite file, which the system frees the moment its holder dies.
 * Opening that file through `fs` in the holder would silently release it.
 */
export function withProjectLock<T>(root: string, work: () => T | Promise<T>, waitMs: number = WAIT_MS): Promise<T> {
  return withLock(root, 'lock', work, waitMs)
}

/**
 * Guards the files of live sessions, and is held only while files are written, so that a hook never waits for a
 * plan or an index. Whoever needs both locks takes the project's first.
 */
export function withSessionLock<T>(root: string, work: () => T, waitMs: number = WAIT_MS): Promise<T> {
  return withLock(root, 'sessions.lock', work, waitMs)
}

/** Held by the process that builds the index for hooks. It waits for nobody. */
export function withIndexerLock<T>(root: string, work: () => Promise<T>): Promise<T> {
  return withLock(root, 'indexer.lock', work, 0)
}

async function withLock<T>(root: string, name: string, work: () => T | Promise<T>, waitMs: number): Promise<T> {
  const lock = await acquire(root, name, Date.now() + waitMs)
  try {
    return await work()
  } finally {
    lock.close()
  }
}

async function acquire(root: string, name: string, deadline: number): Promise<Database.Database> {
  for (;;) {
    let lock: Database.Database | undefined
    try {
      ensureLocalFolder(root)
      const file = disposablePath(root, name)
      // Under a lock of its own, or a slower process could remove the file that a quicker one has mended and holds.
      if (isDamaged(file)) await withLock(root, `${name}.mend`, () => mend(file), WAIT_MS)
      for (const suffix of SIDE_FILES) removeEntry(file + suffix)
      lock = openSqlite(file, { timeout: 0 })
      // No journal file, so that the lock can be taken on a full disk.
      lock.pragma('journal_mode = MEMORY')
      return lock.exec('BEGIN EXCLUSIVE')
    } catch (error) {
      lock?.close()
      if (error instanceof PkError) throw error
      if (!systemCode(error)?.startsWith('SQLITE_BUSY')) {
        const hint = `If the folder can be written, remove ${LOCAL_FOLDER}/${name}.`
        throw new PkError('io', `Cannot write in ${root}: ${causeOf(error)}. Nothing was changed. ${hint}`, {
          file: root,
        })
      }
      const inWsl = process.platform === 'win32' && wslProblem(root)
      if (inWsl) throw new PkError('io', inWsl, { file: root })
      if (Date.now() > deadline)
        throw new PkError('busy', 'Another pk process is still writing to this project. Try again.')
      await sleep(5 + Math.random() * 25)
    }
  }
}

function isDamaged(file: string): boolean {
  const found = lstatSync(file, { throwIfNoEntry: false })
  return !!found && (!found.isFile() || found.size > 0)
}

function mend(file: string): void {
  if (!isDamaged(file)) return
  const found = lstatSync(file)
  // Emptied in place, so that a process that holds it still does. A second name would make it someone else's file.
  if (found.isFile() && found.nlink === 1) truncateSync(file)
  else removeEntry(file)
}
