import type { Context } from '../define'
import type { ReviewAction, Verdict } from '../review/review-action'
import { Revisions } from '../review/shown'

/** One verdict on many notes, as the input of `decide`: each with the revisions that it rests on now. */
export async function tableDecisions(
  { project }: Context,
  { action, ids }: { action: Verdict; ids: string[] },
): Promise<{ decisions: ReviewAction[] }> {
  const revisions = new Revisions(project)
  const decisions: ReviewAction[] = []
  for (const id of ids) decisions.push({ action, id, shown: await revisions.behind([{ action, id }]) })
  return { decisions }
}
