import { PkError } from '../../base/errors'
import { sameBytes, type FileChange } from '../../project/changes/change-set'
import { currentBytes } from '../../project/changes/current-bytes'
import { changeToUndo } from '../../project/changes/undo-log'
import { bytesBefore, isAsLeft, isSessionFile, type Reversal } from '../../project/changes/undo-record'
import type { Planned, WriteContext } from '../define'
import { mergeSession } from './merge-session'

/** Reverts the named change, or a person's last. Naming an undo does the change again. */
export function undo({ project }: WriteContext, input: { change?: string }): Planned<{ undone: string | undefined }> {
  const { id, title, reversals } = changeToUndo(project.root, input.change)
  const files = new Map<string, FileChange>()
  for (const reversal of reversals) {
    const { path } = reversal
    // Sessions of several worktrees can share an id, and so come back to one file.
    const planned = files.get(path)
    const before = planned ? planned.before : currentBytes(project.root, path)
    const after = reverted(reversal, planned ? planned.after : before)
    if (after === undefined) {
      const message = `"${title}" cannot be undone: ${path} has changed since. Nothing was written.`
      throw new PkError('conflict', message, { file: path })
    }
    files.set(path, { path, before, after })
  }
  const changed = [...files.values()].filter(({ before, after }) => !sameBytes(before, after))
  return { result: { undone: id }, change: { title: `Undo: ${title}`, files: changed, undoes: id } }
}

/** Undefined when the file has changed in a way that undoing would overwrite. */
function reverted(reversal: Reversal, current: Buffer | null): Buffer | null | undefined {
  if (isAsLeft(reversal, current)) return bytesBefore(reversal, current)
  if (!isSessionFile(reversal)) return undefined
  const left = reversal.left === undefined ? null : Buffer.from(reversal.left, 'base64')
  return mergeSession({ wanted: bytesBefore(reversal, left), left, current })
}
