import { briefOf, type Brief } from '../../../engine/memory/live/brief'
import { requireSessionId } from '../../../engine/memory/live/markers'
import type { Context } from '../../define'

export function brief({ project, now }: Context, { id, budget }: { id?: string; budget: number }): Promise<Brief> {
  return briefOf(project, now, { sessionId: id === undefined ? null : requireSessionId(id), budget })
}
