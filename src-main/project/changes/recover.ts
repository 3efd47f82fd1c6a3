import { existsSync } from 'node:fs'
import { pendingRecordPath } from './record'

/**
 * Waits for a change that is being applied, or settles one whose process died, so that no read sees half of it.
 * Takes the project's lock when there is such a change.
 */
export async function recoverInterruptedChange(root: string): Promise<void> {
  if (!existsSync(pendingRecordPath(root))) return
  const [{ withProjectLock }, { settleInterrupted }] = await Promise.all([import('./lock'), import('./apply')])
  await withProjectLock(root, () => {
    settleInterrupted(root)
  })
}
