import { saveMemory, type Saved } from '../../../engine/memory/git/save'
import type { Context } from '../../define'

export function memorySave({ project }: Context, { message }: { message: string }): Promise<Saved> {
  return saveMemory(project.root, message)
}
