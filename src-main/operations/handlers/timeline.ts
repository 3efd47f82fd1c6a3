import { timelineOf, type TimelineItem } from '../../engine/memory/timeline'
import type { Context } from '../define'

export function timeline({ project }: Context): { items: TimelineItem[] } {
  return { items: timelineOf(project) }
}
