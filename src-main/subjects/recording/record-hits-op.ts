import { unique } from '../../base/text/order'
import type { Planned, WriteContext } from '../define'
import type { MatchRequest } from '../retrieval/match'
import { preflightTask, withDriftLabels, type Preflight } from '../retrieval/preflight'
import { planHits } from './hits'

export async function recordHits(
  context: WriteContext,
  request: MatchRequest,
): Promise<Planned<Preflight & { recordedHits: string[] }>> {
  const answer = await withDriftLabels(context.project, preflightTask(context.project, request))
  const returned = [...answer.matchedPractices, ...answer.recommendedOptions, ...answer.matchedRules]
  const recordedHits = unique(returned.map(({ id }) => id))
  planHits(context, recordedHits)
  const summary = 'Record preflight hits'
  const log = { action: 'pk:preflight', summary, details: { recordedHits } }
  return { result: { ...answer, recordedHits }, change: context.draft.finish(summary, { log }) }
}
