import { timelineDecisions, timelineOf, type TimelineDecision, type TimelineItem } from '../../engine/memory/timeline'
import type { Context } from '../define'

export function timeline({ project }: Context): { items: TimelineItem[]; decisions: TimelineDecision[] } {
  return { items: timelineOf(project), decisions: timelineDecisions(project) }
}
