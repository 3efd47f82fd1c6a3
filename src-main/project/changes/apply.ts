import { randomBytes } from 'node:crypto'
import { accessSync, constants, rmSync } from 'node:fs'
import { causeOf, PkError, unlessRefused } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { replace, stage, temporaryPath, writeAtomically } from '../../base/files/write'
import { sameBytes, type Actor, type ChangeSet, type FileChange } from './change-set'
import { currentBytes } from './current-bytes'
import { pendingRecordPath, readRecord, writeRecord, type ChangeRecord } from './record'
import { logChange } from './undo-log'

/**
 * Applies a change set whole or not at all. The caller holds the project's lock. Returns its id in the undo log.
 *
 * The record, with the old and new bytes, reaches the disk first, so that `settleInterrupted` can finish the job.
 * Every file is staged before any is replaced, so that a full disk changes nothing.
 */
export function applyChange(root: string, change: ChangeSet, actor: Actor): string | null {
  const at = new Date()
  const id = `${at.getTime().toString(36)}-${randomBytes(2).toString('hex')}`
  const record: ChangeRecord = { ...change, id, at: at.toISOString(), actor }
  let working = change.files[0]?.path ?? ''
  try {
    writeRecord(root, pendingRecordPath(root), record)
    record.files.forEach(({ path, before, after, mode }, n) => {
      const target = resolveInside(root, (working = path))
      // A rename would replace a read-only file without a word.
      if (before) accessSync(target, constants.W_OK)
      if (after) stage(stagedPath(root, record, n), target, after, mode)
    })
    for (const { path, before } of record.files) {
      if (sameBytes(currentBytes(root, path), before)) continue
      throw new PkError('conflict', `${path} was changed by another program meanwhile. Nothing was written.`, {
        file: path,
      })
    }
    for (const file of inSafeOrder(record.files)) {
      const target = resolveInside(root, (working = file.path))
      if (file.after) replace(stagedPath(root, record, record.files.indexOf(file)), target)
      else rmSync(target)
    }
  } catch (error) {
    rollBack(root, record)
    if (error instanceof PkError) throw error
    throw new PkError('io', `Cannot write ${working}: ${causeOf(error)}. Nothing was changed.`, { file: working })
  }
  return finish(root, record)
}

/** Finishes or rolls back the change of a process that died. The caller holds the project's lock. */
export function settleInterrupted(root: string): void {
  const record = readRecord(root, pendingRecordPath(root))
  if (!record) return
  const remaining = record.files.filter(({ path, after }) => !holds(root, path, after))
  const untouchedSince = remaining.every(({ path, before }) => holds(root, path, before))
  if (remaining.length === record.files.length || !untouchedSince) {
    rollBack(root, record)
    return
  }
  for (const file of inSafeOrder(remaining)) put(root, record, file)
  removeStaged(root, record)
  finish(root, record)
}

/** False for a path that is refused, so that recovery leaves it alone and still ends. */
function holds(root: string, path: string, bytes: Buffer | null): boolean {
  return unlessRefused(() => sameBytes(currentBytes(root, path), bytes)) ?? false
}

/** New files first, so that a moved note is never absent; but a file renamed only in letter case must leave first. */
function inSafeOrder(files: FileChange[]): FileChange[] {
  const written = new Set(files.filter(({ after }) => after).map(({ path }) => path.toLowerCase()))
  const rank = ({ path, after }: FileChange): number => (after ? 1 : written.has(path.toLowerCase()) ? 0 : 2)
  return files.toSorted((a, b) => rank(a) - rank(b))
}

function stagedPath(root: string, record: ChangeRecord, n: number): string {
  return temporaryPath(resolveInside(root, record.files[n]?.path ?? ''), `${record.id}-${n}`)
}

function removeStaged(root: string, record: ChangeRecord): void {
  for (const n of record.files.keys()) {
    try {
      rmSync(stagedPath(root, record, n), { force: true })
    } catch {
      // Its folder cannot be written, so nothing was staged there.
    }
  }
}

/** Stages under the record's own name, which the next recovery removes if this one dies too. */
function put(root: string, record: ChangeRecord, { path, after, mode }: FileChange): void {
  const n = record.files.findIndex((file) => file.path === path)
  if (after) writeAtomically(resolveInside(root, path), after, mode, stagedPath(root, record, n))
  else rmSync(resolveInside(root, path), { force: true })
}

/** Puts back only the files that hold what this change wrote. */
function rollBack(root: string, record: ChangeRecord): void {
  removeStaged(root, record)
  const written = record.files.filter(({ path, after }) => holds(root, path, after))
  const reversed = written.map(({ path, before, after }) => ({ path, before: after, after: before }))
  for (const file of inSafeOrder(reversed)) put(root, record, file)
  rmSync(pendingRecordPath(root), { force: true })
}

function finish(root: string, record: ChangeRecord): string | null {
  let id: string | null = null
  try {
    id = logChange(root, record)
  } catch {
    // The change is complete. With no room for its undo record, it is reported as having none.
  }
  rmSync(pendingRecordPath(root), { force: true })
  return id
}
