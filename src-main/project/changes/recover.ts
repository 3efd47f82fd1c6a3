import { statSync } from 'node:fs'
import { unlessUnreadable } from '../../base/files/unreadable'
import { withProjectLock } from './lock'
import { pendingRecordPath } from './record'

/**
 * Waits for a change that is being applied, or settles one whose process died, so that no read sees half of it.
 * Takes the project's lock when there is such a change.
 */
export async function recoverInterruptedChange(root: string): Promise<void> {
  // A record that is not trusted is no reason to stop reading. The next write names it.
  if (!unlessUnreadable(() => statSync(pendingRecordPath(root), { throwIfNoEntry: false })?.isFile())) return
  const { settleInterrupted } = await import('./apply')
  await withProjectLock(root, () => {
    settleInterrupted(root)
  })
}
