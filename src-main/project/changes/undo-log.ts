import { existsSync, readdirSync, rmSync } from 'node:fs'
import { PkError } from '../../base/errors'
import { LOCAL_FOLDER } from '../../notes/layout'
import { localPath } from '../local-folder'
import { sameBytes, type ChangeSet } from './change-set'
import { currentBytes } from './current-bytes'
import { readRecord, writeRecord, type ChangeRecord } from './record'

const KEPT_CHANGES = 200
const COALESCE_MS = 10 * 60 * 1000

const fileOf = (root: string, id: string): string => localPath(root, 'undo', `${id}.json`)

/** Newest first. */
function loggedIds(root: string): string[] {
  const folder = localPath(root, 'undo')
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : []
  return names
    .map((name) => name.slice(0, -'.json'.length))
    .sort()
    .reverse()
}

/** The changes that can still be undone, newest first, read one at a time. */
function* loggedChanges(root: string): Generator<ChangeRecord> {
  for (const id of loggedIds(root)) {
    const record = readRecord(root, fileOf(root, id))
    if (record) yield record
  }
}

/** Returns the id under which the change can be undone, or null when it touched only local files. */
export function logChange(root: string, change: ChangeRecord): string | null {
  const isLocal = ({ path }: { path: string }): boolean => path.startsWith(`${LOCAL_FOLDER}/`)
  if (change.files.every(isLocal)) return null
  // A removed session file is kept: undoing the entry that took its notes must give them back.
  const files = change.files.filter((file) => !isLocal(file) || !file.after)
  const [last] = change.coalesce ? loggedChanges(root) : []
  const record = last && continues(last, change) ? { ...last, files: mergeFiles(last, change) } : { ...change, files }
  writeRecord(root, fileOf(root, record.id), record)
  const spent = [...loggedIds(root).slice(KEPT_CHANGES), ...(change.undoes ? [change.undoes] : [])]
  for (const id of spent) rmSync(fileOf(root, id), { force: true })
  return record.id
}

function continues(last: ChangeRecord, change: ChangeRecord): boolean {
  return (
    last.coalesce === change.coalesce &&
    Date.parse(change.at) - Date.parse(last.at) < COALESCE_MS &&
    last.files.length === change.files.length &&
    last.files.every(({ path, after }, n) => path === change.files[n]?.path && sameBytes(after, change.files[n].before))
  )
}

function mergeFiles(last: ChangeRecord, change: ChangeRecord): ChangeRecord['files'] {
  return last.files.map((file, n) => ({ ...file, after: change.files[n]?.after ?? null }))
}

/** Reverts the named change, or a person's last. Naming an undo does the change again. */
export function planUndo(root: string, id?: string): ChangeSet {
  const wanted = (record: ChangeRecord): boolean =>
    id ? record.id === id : record.actor.kind === 'person' && !record.undoes
  for (const record of loggedChanges(root)) {
    if (!wanted(record)) continue
    const moved = record.files.find(({ path, after }) => !sameBytes(currentBytes(root, path), after))
    if (moved) {
      const message = `"${record.title}" cannot be undone: ${moved.path} has changed since. Nothing was written.`
      throw new PkError('conflict', message, { file: moved.path })
    }
    const files = record.files.map(({ path, before, after }) => ({ path, before: after, after: before }))
    return { title: `Undo: ${record.title}`, files, undoes: record.id }
  }
  throw new PkError('not-found', id ? `There is no change "${id}" to undo.` : 'There is nothing to undo.')
}
