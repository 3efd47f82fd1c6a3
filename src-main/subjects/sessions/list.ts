import type { Context } from '../define'
import type { SessionState } from './live/session-file'
import { localSessions } from './live/sessions'
import { timelineOf, withLocalSessions } from './timeline'

export interface SessionList {
  sessions: {
    id: string
    date: string | null
    title: string
    state: SessionState | 'recovered' | 'ended'
    /** Those that have not reached the journal. */
    notes: string[]
  }[]
  total: number
  damaged: string[]
}

export async function sessionList({ project, now }: Context, { limit }: { limit?: number }): Promise<SessionList> {
  const { sessions, damaged } = await localSessions(project, now)
  const items = withLocalSessions(timelineOf(project), sessions)
  return {
    sessions: items.slice(0, limit).map(({ id, date, title, journal, local }) => ({
      id,
      date,
      title,
      state: local?.state ?? (journal?.recovered ? 'recovered' : 'ended'),
      notes: local?.notes ?? [],
    })),
    total: items.length,
    damaged,
  }
}
