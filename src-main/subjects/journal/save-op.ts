import type { Context } from '../define'
import { saveMemory, type Saved } from './git/save'

export function memorySave({ project }: Context, { message }: { message: string }): Promise<Saved> {
  return saveMemory(project.root, message)
}
