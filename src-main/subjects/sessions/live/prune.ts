import { rmSync } from 'node:fs'
import { resolveInside } from '../../../base/files/paths'
import { withSessionLock } from '../../../project/changes/lock'
import { readSessionFiles, sessionFilePath } from './session-files'

const KEPT_SESSIONS = 50
const KEPT_MS = 30 * 24 * 3_600_000

/** Forgets old sessions that left no notes. */
export async function pruneSessionFiles(root: string, now: Date): Promise<void> {
  const expired = (): string[] =>
    readSessionFiles(root)
      .sessionFiles.filter(({ closed, notes }) => closed && notes.length === 0)
      .reverse()
      .filter(({ closed }, n) => n >= KEPT_SESSIONS || now.getTime() - Date.parse(closed ?? '') > KEPT_MS)
      .map(({ id }) => id)
  if (expired().length === 0) return
  await withSessionLock(root, () => {
    for (const id of expired()) rmSync(resolveInside(root, sessionFilePath(id)), { force: true })
  })
}
