import { existsSync } from 'node:fs'
import { removeEmptiedFolders } from '../../base/files/empty-folders'
import { applyChange, settleInterrupted } from '../../project/changes/apply'
import { sameBytes, summarise, type ChangeSet } from '../../project/changes/change-set'
import { currentBytes } from '../../project/changes/current-bytes'
import { Draft } from '../../project/changes/draft'
import { keepEmptiedFolders } from '../../project/changes/keep-folders'
import { withProjectLock, withSessionLock } from '../../project/changes/lock'
import { refuseNewSecrets } from '../../project/changes/refuse-secrets'
import { localPath, SESSIONS_FOLDER } from '../../project/local-folder'
import { copySessions } from '../../project/session-copies'
import { refuseNewerFormat } from '../../project/vault-format'
import type { Context, Planned, WriteContext, Written } from '../define'
import { afterChange } from '../graph/generated/after-change'

type Handler<Result> = (context: WriteContext) => Planned<Result> | Promise<Planned<Result>>

export interface WriteOptions {
  /** Plan the change and show it, without applying it. */
  dryRun?: boolean
  /** How a dry run shows it: as a unified diff, or as each file's two texts. */
  preview?: 'diff' | 'versions'
}

/** Plans and applies under the project's lock, so that the plan rests on what the last writer left. */
export async function runWrite<Result extends object>(
  context: Context,
  handler: Handler<Result>,
  { dryRun = false, preview = 'diff' }: WriteOptions = {},
): Promise<Result & Written> {
  const { project, actor, now } = context
  const plan = async (): Promise<Planned<Result>> => {
    project.markStale()
    const planned = await project.read(() => planWithLinks(context, handler))
    if (actor.kind === 'agent') await refuseNewSecrets(planned.change)
    const paths = planned.change.files.map(({ path }) => path)
    refuseNewerFormat(project, paths)
    return planned
  }

  // Taking the lock makes the local folder, which a preview, a refusal or a write with nothing to do must not.
  if (dryRun || !existsSync(localPath(project.root))) {
    const { result, change, afterwards, sample } = await plan()
    if (change.files.length === 0) {
      if (!dryRun) await afterwards?.()
      return { ...result, change: null, dryRun }
    }
    if (dryRun) {
      const { diffOf, versionsOf } = await import('../../project/changes/diff')
      const files = change.files.slice(0, sample)
      const shown =
        preview === 'versions'
          ? { versions: versionsOf({ ...change, files }), unshown: change.files.length - files.length || undefined }
          : { diff: diffOf(change) }
      return { ...result, change: { ...summarise(change, null), ...shown }, dryRun }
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
      const applied = await unlessSessionsMoved(project.root, change, () => applyChange(project.root, change, actor))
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

/** If the plan moves notes, adds the edits that keep links to them working and other branches merging. */
async function planWithLinks<Result>(context: Context, handler: Handler<Result>): Promise<Planned<Result>> {
  const { project } = context
  const draft = new Draft(project.root)
  const planned = await handler({ ...context, draft })
  if (draft.moves.size === 0) return planned
  const { followMoves } = await import('../editing/follow-moves')
  followMoves({ project, draft })
  keepEmptiedFolders(project.root, draft, draft.moves.keys())
  return { ...planned, change: { ...planned.change, files: draft.changes() } }
}

/** Applies a change while no session file can be updated. Undefined when one of its session files changed since it was planned. */
export async function unlessSessionsMoved(
  root: string,
  { files }: ChangeSet,
  apply: () => string | null,
): Promise<{ id: string | null } | undefined> {
  const sessionFiles = files.filter(({ path }) => path.startsWith(`${SESSIONS_FOLDER}/`))
  if (sessionFiles.length === 0) return { id: apply() }
  return withSessionLock(root, () => {
    if (!sessionFiles.every(({ path, before }) => sameBytes(currentBytes(root, path), before))) return undefined
    const id = apply()
    copySessions(root)
    return { id }
  })
}
