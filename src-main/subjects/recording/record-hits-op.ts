import { unique } from '../../../core/text/order'
import { planHits } from '../../../engine/recording/hits'
import type { MatchRequest } from '../../../engine/retrieval/match'
import { preflightTask, withDriftLabels, type Preflight } from '../../../engine/retrieval/preflight'
import type { Planned, WriteContext } from '../../define'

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
