import type { MatchRequest } from '../../../engine/retrieval/match'
import { preflightTask, withDriftLabels, type Preflight } from '../../../engine/retrieval/preflight'
import type { Context } from '../../define'

export async function preflight(
  { project }: Context,
  input: MatchRequest & { scanHints?: boolean },
): Promise<Preflight> {
  const answer = preflightTask(project, input)
  if (answer.mode !== 'needs-project-scan' || !input.scanHints) return withDriftLabels(project, answer)
  return (await import('../../../engine/retrieval/scan-hints')).withScanHints(project, answer)
}
