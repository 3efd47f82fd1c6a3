import type { Planned, WriteContext } from '../define'
import { markResolved, planMerge, type MergeReport } from './git/merge'

export async function memoryMerge({ project, draft }: WriteContext): Promise<Planned<MergeReport>> {
  const { unmerged, ...result } = await planMerge(project, draft)
  return { result, change: draft.finish('Merge the memory'), afterwards: () => markResolved(project.root, unmerged) }
}
