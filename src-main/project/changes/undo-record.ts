import { revisionOf } from '../../base/files/read'
import { writeAtomically } from '../../base/files/write'
import { SESSIONS_FOLDER } from '../local-folder'
import type { FileChange } from './change-set'
import { applyDelta, deltaOf, type Delta } from './delta'
import { originOf, readStored, recordIn, type ChangeRecord } from './record'

/** The way back from the bytes that a change left in one file. `null` is a file that does not exist. */
export interface Reversal {
  path: string
  /** The hash of those bytes. */
  revision: string | null
  delta: Delta | null
  /** The bytes themselves, in base64. Only for a session file, which goes on changing and is undone by a merge. */
  left?: string
}

export interface UndoRecord extends Omit<ChangeRecord, 'files'> {
  reversals: Reversal[]
}

const NOTHING = Buffer.alloc(0)

export function isSessionFile({ path }: { path: string }): boolean {
  return path.startsWith(`${SESSIONS_FOLDER}/`)
}

export function reversalOf({ path, before, after }: FileChange): Reversal {
  return {
    path,
    revision: after && revisionOf(after),
    delta: before && deltaOf(after ?? NOTHING, before),
    left: isSessionFile({ path }) ? after?.toString('base64') : undefined,
  }
}

export function isAsLeft({ revision }: Reversal, bytes: Buffer | null): boolean {
  return revision === (bytes && revisionOf(bytes))
}

/** What the file held before the change, given what the change left in it. */
export function bytesBefore({ delta }: Reversal, left: Buffer | null): Buffer | null {
  return delta && applyDelta(left ?? NOTHING, delta)
}

/** The origin goes under `madeIn`, so that a release that knows only whole files passes over the record. */
export function writeUndoRecord(root: string, file: string, record: UndoRecord): void {
  writeAtomically(file, JSON.stringify({ ...record, madeIn: originOf(root) }))
}

/** Also reads the records of earlier releases, which hold whole files. */
export function readUndoRecord(root: string, file: string): UndoRecord | undefined {
  const stored = readStored(file)
  if (stored?.madeIn === originOf(root) && Array.isArray(stored.reversals)) return stored as unknown as UndoRecord
  const whole = recordIn(root, stored)
  if (!whole) return undefined
  const { files, ...rest } = whole
  return { ...rest, reversals: files.map(reversalOf) }
}
