import { rmSync } from 'node:fs'
import { resolveInside } from '../../../base/files/paths'
import { withMarkerLock } from '../../../project/changes/lock'
import { markerPath, readMarkers } from './session-files'

const KEPT_SESSIONS = 50
const KEPT_MS = 30 * 24 * 3_600_000

/** Forgets old sessions that left no notes. */
export async function pruneMarkers(root: string, now: Date): Promise<void> {
  const expired = (): string[] =>
    readMarkers(root)
      .markers.filter(({ closed, notes }) => closed && notes.length === 0)
      .reverse()
      .filter(({ closed }, n) => n >= KEPT_SESSIONS || now.getTime() - Date.parse(closed ?? '') > KEPT_MS)
      .map(({ id }) => id)
  if (expired().length === 0) return
  await withMarkerLock(root, () => {
    for (const id of expired()) rmSync(resolveInside(root, markerPath(id)), { force: true })
  })
}
