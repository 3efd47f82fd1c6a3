import type { Context } from '../define'
import type { MatchRequest } from './match'
import { preflightTask, withDriftLabels, type Preflight } from './preflight'

export async function preflight(
  { project }: Context,
  input: MatchRequest & { scanHints?: boolean },
): Promise<Preflight> {
  const answer = preflightTask(project, input)
  if (answer.mode !== 'needs-project-scan' || !input.scanHints) return withDriftLabels(project, answer)
  return (await import('./scan-hints')).withScanHints(project, answer)
}
