import { PkError } from '../../core/errors'
import { KEPT_ENTRIES } from '../../core/memory/rotation'
import { sideBranch } from '../../engine/git/side-branch'
import { rotateJournal, type RotatedEntry } from '../../engine/memory/rotate'
import type { Planned, WriteContext } from '../define'

export async function memoryRotate(
  { project, draft }: WriteContext,
  { force }: { force?: boolean },
): Promise<Planned<{ archived: RotatedEntry[]; limit: number }>> {
  const branch = await sideBranch(project.root)
  if (branch && !force) {
    const message = `Rotating on "${branch}" would conflict with the default branch's journal. Rotate there, or use --force.`
    throw new PkError('refused', message)
  }
  return { result: { archived: rotateJournal(draft), limit: KEPT_ENTRIES }, change: draft.finish('Rotate the journal') }
}
