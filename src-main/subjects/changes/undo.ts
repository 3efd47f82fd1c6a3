import { planUndo } from '../../project/changes/undo-log'
import type { Planned, WriteContext } from '../define'

export function undo({ project }: WriteContext, input: { change?: string }): Planned<{ undone: string | undefined }> {
  const change = planUndo(project.root, input.change)
  return { result: { undone: change.undoes }, change }
}
