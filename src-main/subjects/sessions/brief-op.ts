import type { Context } from '../define'
import { briefOf, type Brief } from './brief/brief-of'
import { requireSessionId } from './live/session-files'

export function brief({ project, now }: Context, { id, budget }: { id?: string; budget: number }): Promise<Brief> {
  return briefOf(project, now, { sessionId: id === undefined ? null : requireSessionId(id), budget })
}
