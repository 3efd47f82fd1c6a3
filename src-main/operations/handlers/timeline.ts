import { localSessions } from '../../engine/memory/live/sessions'
import {
  timelineDecisions,
  timelineOf,
  withLocalSessions,
  type TimelineDecision,
  type TimelineItem,
} from '../../engine/memory/timeline'
import type { Context } from '../define'

export async function timeline({
  project,
  now,
}: Context): Promise<{ items: TimelineItem[]; decisions: TimelineDecision[] }> {
  const { sessions } = await localSessions(project, now)
  return { items: withLocalSessions(timelineOf(project), sessions), decisions: timelineDecisions(project) }
}
