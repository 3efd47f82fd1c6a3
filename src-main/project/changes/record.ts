import { readFileSync, statSync } from 'node:fs'
import { isMissing } from '../../base/files/paths'
import { writeAtomically } from '../../base/files/write'
import { localPath } from '../local-folder'
import type { Actor, ChangeSet } from './change-set'

/** A change set as it is kept on disk: while it is applied, and then in the undo log. */
export interface ChangeRecord extends ChangeSet {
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
function originOf(root: string): string {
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
  const decode = (text: string | null): Buffer | null => (text === null ? null : Buffer.from(text, 'base64'))
  try {
    const { origin, files, ...rest } = JSON.parse(readFileSync(file, 'utf8')) as Stored
    if (origin !== originOf(root)) return undefined
    return {
      ...rest,
      files: files.map((change) => ({ ...change, before: decode(change.before), after: decode(change.after) })),
    }
  } catch (error) {
    if (isMissing(error) || error instanceof SyntaxError) return undefined
    throw error
  }
}
