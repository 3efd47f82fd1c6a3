import { statSync } from 'node:fs'
import { PkError } from '../../base/errors'
import { readBytes } from '../../base/files/read'
import { writeAtomically } from '../../base/files/write'
import { localPath } from '../local-folder'
import type { Actor, ChangeSet } from './change-set'

export interface AdoptingChange extends ChangeSet {
  /** Session files that it records from outside the checkout. Undoing it puts them here, under `path`. */
  adopted?: { path: string; text: string }[]
}

/** A change set as it is kept on disk while it is applied. */
export interface ChangeRecord extends AdoptingChange {
  /** Sorts by time. */
  id: string
  at: string
  actor: Actor
}

type Stored = Omit<ChangeRecord, 'files'> & {
  origin: string
  files: { path: string; before: string | null; after: string | null; mode?: number }[]
}

export function pendingRecordPath(root: string): string {
  return localPath(root, 'applying.json')
}

/** Ties a record to this folder on this disk. One that arrived in a clone could otherwise write any file. */
export function originOf(root: string): string {
  return String(statSync(localPath(root), { bigint: true }).ino)
}

export function writeRecord(root: string, file: string, record: ChangeRecord): void {
  const encode = (bytes: Buffer | null): string | null => bytes?.toString('base64') ?? null
  const files = record.files.map((change) => ({
    ...change,
    before: encode(change.before),
    after: encode(change.after),
  }))
  writeAtomically(file, JSON.stringify({ ...record, origin: originOf(root), files } satisfies Stored))
}

/** Undefined when the file is missing, damaged or was not written here. */
export function readRecord(root: string, file: string): ChangeRecord | undefined {
  return recordIn(root, readStored(file))
}

/** The JSON of a record. Undefined for anything else, such as a pipe. */
export function readStored(file: string): Record<string, unknown> | undefined {
  try {
    const stored = JSON.parse(readBytes(file, file, Infinity)?.toString() ?? 'null') as Record<string, unknown> | null
    // The id becomes a part of file names.
    return typeof stored?.id === 'string' && /^[\w-]+$/.test(stored.id) ? stored : undefined
  } catch (error) {
    if (error instanceof PkError || error instanceof SyntaxError) return undefined
    throw error
  }
}

export function recordIn(root: string, stored: Record<string, unknown> | undefined): ChangeRecord | undefined {
  if (!Array.isArray(stored?.files)) return undefined
  const { origin, files, ...rest } = stored as Stored
  if (origin !== originOf(root)) return undefined
  const decode = (text: string | null): Buffer | null => (text === null ? null : Buffer.from(text, 'base64'))
  return {
    ...rest,
    files: files.map((change) => ({ ...change, before: decode(change.before), after: decode(change.after) })),
  }
}
