import { causeOf, PkError } from '../../../base/errors'
import { resolveInside } from '../../../base/files/paths'
import { tooLarge } from '../../../base/files/read'
import { writeAtomically } from '../../../base/files/write'
import { MAX_JSON_BYTES } from '../../../base/limits'
import { maskSecretsIn } from '../../../base/secrets/secrets'
import { writeJson } from '../../../base/text/json'
import { unique } from '../../../base/text/order'
import { withMarkerLock, withProjectLock } from '../../../project/changes/lock'
import { pendingRecordPath, readRecord } from '../../../project/changes/record'
import { sessionMarker, type SessionMarker } from './session-file'
import { findMarker, markerPath } from './session-files'

/** Lists are added to, hook state is merged by key, and a null owner forgets the earlier one. */
export interface MarkerUpdate extends Partial<
  Pick<SessionMarker, 'owner' | 'agent' | 'branch' | 'request' | 'files' | 'delivered' | 'hooks'>
> {
  note?: string
}

interface UpdateOptions {
  now?: Date
  waitMs?: number
  /** A last change, made under the lock. What it adds is not masked. */
  amend?: (marker: SessionMarker) => SessionMarker
}

/**
 * Opens or updates a session's marker, which is on disk when this returns. Needs neither the index nor the project's
 * lock. `waitMs` bounds each wait for another writer.
 */
export async function updateMarker(
  root: string,
  id: string,
  update: MarkerUpdate,
  { now = new Date(), waitMs, amend = (marker) => marker }: UpdateOptions = {},
): Promise<SessionMarker> {
  const path = markerPath(id)
  const masked = await maskSecretsIn(update)
  const save = (): SessionMarker | undefined => {
    // Writing over half of a dead process's change would roll back the journal entry that holds the earlier notes.
    if (readRecord(root, pendingRecordPath(root))?.files.some((file) => file.path === path)) return undefined
    const at = now.toISOString()
    const found = findMarker(root, id) ?? sessionMarker.parse({ id, started: at, heartbeat: at })
    const marker = amend(updated(found, masked, at))
    const text = writeJson(marker)
    if (Buffer.byteLength(text) > MAX_JSON_BYTES) throw tooLarge(path, MAX_JSON_BYTES)
    try {
      writeAtomically(resolveInside(root, path), text)
    } catch (error) {
      throw new PkError('io', `Cannot write ${path}: ${causeOf(error)}. Nothing was changed.`, { file: path })
    }
    return marker
  }
  for (;;) {
    const marker = await withMarkerLock(root, save, waitMs)
    if (marker) return marker
    const { settleInterrupted } = await import('../../../project/changes/apply')
    const settle = (): void => {
      settleInterrupted(root)
    }
    await withProjectLock(root, settle, waitMs)
  }
}

function updated(marker: SessionMarker, update: MarkerUpdate, at: string): SessionMarker {
  const keepsStated = update.request?.raw && marker.request?.raw === false
  return {
    ...marker,
    heartbeat: at,
    closed: null,
    owner: update.owner === undefined ? marker.owner : update.owner,
    agent: update.agent ?? marker.agent,
    branch: update.branch ?? marker.branch,
    request: keepsStated ? marker.request : (update.request ?? marker.request),
    notes: update.note ? [...marker.notes, { at, text: update.note }] : marker.notes,
    files: unique([...marker.files, ...(update.files ?? [])]),
    delivered: unique([...marker.delivered, ...(update.delivered ?? [])]),
    hooks: { ...marker.hooks, ...update.hooks },
  }
}
