import { existsSync, lstatSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { PkError } from '../../base/errors'
import { LOCAL_FOLDER } from '../../notes/layout'
import { localPath } from '../local-folder'
import type { ChangeRecord } from './record'
import {
  bytesBefore,
  isAsLeft,
  isSessionFile,
  readUndoRecord,
  reversalOf,
  writeUndoRecord,
  type UndoRecord,
} from './undo-record'

const KEPT_CHANGES = 200
const KEPT_BYTES = 16 * 1024 * 1024
const COALESCE_MS = 10 * 60 * 1000

const fileOf = (root: string, id: string): string => localPath(root, 'undo', `${id}.json`)

/** Absolute paths, newest first. */
function loggedFiles(root: string): string[] {
  const folder = localPath(root, 'undo')
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []
  return entries
    .filter((entry) => entry.isFile() && entry.name.endsWith('.json'))
    .map(({ name }) => join(folder, name))
    .sort()
    .reverse()
}

/** The changes that can still be undone, newest first, read one at a time. */
function* loggedChanges(root: string): Generator<UndoRecord> {
  for (const file of loggedFiles(root)) {
    const record = readUndoRecord(root, file)
    if (record) yield record
  }
}

/** Returns the id under which the change can be undone, or null when it touched only local files. */
export function logChange(root: string, change: ChangeRecord): string | null {
  const isLocal = ({ path }: { path: string }): boolean => path.startsWith(`${LOCAL_FOLDER}/`)
  const { files, adopted = [], ...about } = change
  if (files.every(isLocal)) return null
  // Session files are kept: undoing the entry that took their notes must give them back.
  const kept = [
    ...files.filter((file) => !isLocal(file) || isSessionFile(file) || !file.after),
    ...adopted.map(({ path, text }) => ({ path, before: Buffer.from(text), after: null })),
  ]
  const [last] = change.coalesce ? loggedChanges(root) : []
  const record = last && continues(last, change) ? joined(last, change) : { ...about, reversals: kept.map(reversalOf) }
  writeUndoRecord(root, fileOf(root, record.id), record)
  if (change.undoes) rmSync(fileOf(root, change.undoes), { force: true })
  forgetOldest(root)
  return record.id
}

/** The newest stays whatever its size, so that the last change can always be undone. */
function forgetOldest(root: string): void {
  let bytes = 0
  for (const [n, file] of loggedFiles(root).entries()) {
    bytes += lstatSync(file).size
    if (n >= KEPT_CHANGES || (n > 0 && bytes > KEPT_BYTES)) rmSync(file, { force: true })
  }
}

function continues({ coalesce, at, reversals }: UndoRecord, change: ChangeRecord): boolean {
  return (
    coalesce === change.coalesce &&
    Date.parse(change.at) - Date.parse(at) < COALESCE_MS &&
    reversals.length === change.files.length &&
    reversals.every((one, n) => one.path === change.files[n]?.path && isAsLeft(one, change.files[n].before))
  )
}

function joined(last: UndoRecord, { files }: ChangeRecord): UndoRecord {
  const reversals = last.reversals.map((one, n) =>
    reversalOf({ path: one.path, before: bytesBefore(one, files[n]?.before ?? null), after: files[n]?.after ?? null }),
  )
  return { ...last, reversals }
}

/** The named change, or a person's last. */
export function changeToUndo(root: string, id?: string): UndoRecord {
  for (const record of loggedChanges(root)) {
    if (id ? record.id === id : record.actor.kind === 'person' && !record.undoes) return record
  }
  throw new PkError('not-found', id ? `There is no change "${id}" to undo.` : 'There is nothing to undo.')
}
