import { preflightTask, type Preflight } from '../../engine/retrieval/preflight'
import type { Context } from '../define'

export function preflight({ project }: Context, input: { task: string; files: string[] }): Preflight {
  return preflightTask(project, input)
}
