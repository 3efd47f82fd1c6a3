import { PkError } from '../../base/errors'
import { isOnDefaultBranch } from '../../base/git/default-branch'
import type { Planned, WriteContext } from '../define'
import { rotateJournal, type RotatedEntry } from './rotate'
import { KEPT_ENTRIES } from './rotation'
import { foldPending } from './update'

export async function memoryRotate(
  { project, draft }: WriteContext,
  { force }: { force?: boolean },
): Promise<Planned<{ folded: string[]; archived: RotatedEntry[]; limit: number }>> {
  const onDefault = await isOnDefaultBranch(project.root)
  if (!onDefault && !force) {
    const message = 'Rotating on a side branch would conflict with the default branch. Rotate there, or use --force.'
    throw new PkError('refused', message)
  }
  const folded = onDefault ? foldPending({ project, draft }) : []
  return {
    result: { folded, archived: rotateJournal(draft), limit: KEPT_ENTRIES },
    change: draft.finish('Rotate the journal'),
  }
}
