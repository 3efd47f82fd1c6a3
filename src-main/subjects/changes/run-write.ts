import { existsSync } from 'node:fs'
import { removeEmptiedFolders } from '../../base/files/empty-folders'
import type { CallOptions } from '../../operations/dispatch'
import type { Written } from '../../operations/table'
import { applyChange, settleInterrupted } from '../../project/changes/apply'
import { summarise } from '../../project/changes/change-set'
import { Draft } from '../../project/changes/draft'
import { withProjectLock } from '../../project/changes/lock'
import { localPath } from '../../project/local-folder'
import { refuseNewerFormat } from '../../project/vault-format'
import type { Context, Planned } from '../define'
import { afterChange } from '../graph/generated/after-change'
import { unlessMarkersMoved } from '../sessions/live/update'

type Plan = (newDraft: () => Draft) => Promise<Planned<object>>

/** Plans and applies under the project's lock, so that the plan rests on what the last writer left. */
export async function runWrite(
  { project, actor, now }: Context,
  { dryRun = false, face }: CallOptions,
  planWith: Plan,
): Promise<Written> {
  const plan = async (): Promise<Planned<object>> => {
    project.markStale()
    const planned = await planWith(() => new Draft(project.root))
    const paths = planned.change.files.map(({ path }) => path)
    refuseNewerFormat(project, paths)
    return planned
  }

  // Taking the lock makes the local folder, which a preview, a refusal or a write with nothing to do must not.
  if (dryRun || !existsSync(localPath(project.root))) {
    const { result, change, afterwards } = await plan()
    if (change.files.length === 0) {
      if (!dryRun) await afterwards?.()
      return { ...result, change: null, dryRun }
    }
    if (dryRun) {
      const { diffOf, versionsOf } = await import('../../project/changes/diff')
      const preview = face === 'studio' ? { versions: versionsOf(change) } : { diff: diffOf(change) }
      return { ...result, change: { ...summarise(change, null), ...preview }, dryRun }
    }
  }

  return withProjectLock(project.root, async () => {
    settleInterrupted(project.root)
    for (;;) {
      const { result, change, afterwards } = await plan()
      if (change.files.length === 0) {
        await afterwards?.()
        return { ...result, change: null, dryRun }
      }
      const applied = await unlessMarkersMoved(project.root, change, () => applyChange(project.root, change, actor))
      if (!applied) continue
      project.markStale()
      await afterChange(project, change, now)
      if (change.undoes) {
        // An empty vault or memory folder would still count as one.
        const removed = change.files.filter(({ after }) => !after).map(({ path }) => path)
        removeEmptiedFolders(project.root, removed)
        project.markStale()
      }
      await afterwards?.()
      return { ...result, change: summarise(change, applied.id), dryRun }
    }
  })
}
