import { causeOf, PkError } from '../../../base/errors'
import { resolveInside } from '../../../base/files/paths'
import { tooLarge } from '../../../base/files/read'
import { writeAtomically } from '../../../base/files/write'
import { headOf } from '../../../base/git/checkout'
import { MAX_JSON_BYTES } from '../../../base/limits'
import { maskSecretsIn } from '../../../base/secrets/secrets'
import { writeJson } from '../../../base/text/json'
import { unique } from '../../../base/text/order'
import { withProjectLock, withSessionLock } from '../../../project/changes/lock'
import { pendingRecordPath, readRecord } from '../../../project/changes/record'
import { copySessions } from '../../../project/session-copies'
import { newSessionFile, type SessionFile } from './session-file'
import { findSessionFile, sessionFilePath } from './session-files'

/** Lists are added to, hook state is merged by key, and a null owner forgets the earlier one. */
export interface SessionUpdate extends Partial<
  Pick<SessionFile, 'owner' | 'agent' | 'branch' | 'request' | 'files' | 'delivered' | 'hooks'>
> {
  note?: string
}

interface UpdateOptions {
  now?: Date
  waitMs?: number
  /** A last change, made under the lock. What it adds is not masked. */
  amend?: (sessionFile: SessionFile) => SessionFile
}

/**
 * Opens or updates a session's file, which is on disk when this returns. Needs neither the index nor the project's
 * lock. `waitMs` bounds each wait for another writer.
 */
export async function updateSessionFile(
  root: string,
  id: string,
  update: SessionUpdate,
  { now = new Date(), waitMs, amend = (sessionFile) => sessionFile }: UpdateOptions = {},
): Promise<SessionFile> {
  const path = sessionFilePath(id)
  const { branch, commit } = headOf(root)
  const masked = { ...(await maskSecretsIn(update)), ...(branch && { branch }) }
  const save = (): SessionFile | undefined => {
    // Writing over half of a dead process's change would roll back the journal entry that holds the earlier notes.
    if (readRecord(root, pendingRecordPath(root))?.files.some((file) => file.path === path)) return undefined
    const at = now.toISOString()
    const found = findSessionFile(root, id) ?? newSessionFile(id, at)
    const sessionFile = amend(updated(found, masked, at, commit))
    const text = writeJson(sessionFile)
    if (Buffer.byteLength(text) > MAX_JSON_BYTES) throw tooLarge(path, MAX_JSON_BYTES)
    try {
      writeAtomically(resolveInside(root, path), text)
    } catch (error) {
      throw new PkError('io', `Cannot write ${path}: ${causeOf(error)}. Nothing was changed.`, { file: path })
    }
    copySessions(root)
    return sessionFile
  }
  for (;;) {
    const sessionFile = await withSessionLock(root, save, waitMs)
    if (sessionFile) return sessionFile
    const { settleInterrupted } = await import('../../../project/changes/apply')
    const settle = (): void => {
      settleInterrupted(root)
    }
    await withProjectLock(root, settle, waitMs)
  }
}

function updated(sessionFile: SessionFile, update: SessionUpdate, at: string, detachedAt: string | null): SessionFile {
  const branch = update.branch ?? sessionFile.branch
  const left = branch === sessionFile.branch ? undefined : (sessionFile.branch ?? undefined)
  // The notes of earlier releases name no branch, and must not follow the session to another.
  const notes = sessionFile.notes.map((note) => (left ? { branch: left, ...note } : note))
  if (update.note) notes.push({ at, text: update.note, branch: detachedAt ?? branch ?? undefined })
  const keepsStated = update.request?.raw && sessionFile.request?.raw === false
  return {
    ...sessionFile,
    heartbeat: at,
    closed: null,
    owner: update.owner === undefined ? sessionFile.owner : update.owner,
    agent: update.agent ?? sessionFile.agent,
    branch,
    request: keepsStated ? sessionFile.request : (update.request ?? sessionFile.request),
    notes,
    files: unique([...sessionFile.files, ...(update.files ?? [])]),
    delivered: unique([...sessionFile.delivered, ...(update.delivered ?? [])]),
    hooks: { ...sessionFile.hooks, ...update.hooks },
  }
}
