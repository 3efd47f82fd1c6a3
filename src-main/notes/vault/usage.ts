import type { Note } from '../note'
import type { SESSION_FIELDS } from '../references'

export interface Usage {
  session_mentions: number
  preflight_hits: number
  adopted_count: number
  rejected_after_hit_count: number
  last_hit_at: string | null
  last_used_at: string | null
  last_session_id: string | null
}

export const NO_USAGE: Usage = {
  session_mentions: 0,
  preflight_hits: 0,
  adopted_count: 0,
  rejected_after_hit_count: 0,
  last_hit_at: null,
  last_used_at: null,
  last_session_id: null,
}

type UsageField = (typeof SESSION_FIELDS)[number] | 'delivered_nodes'

const COUNTERS = ['session_mentions', 'preflight_hits', 'adopted_count', 'rejected_after_hit_count'] as const
const MAX_ADJUSTMENT = 18
const MAX_COUNTED_HITS = 3

/**
 * Adds pk's own session notes to stored counts. Counting files instead of rewriting a shared total is what lets
 * two branches merge. Other sessions are left out, because their writer already counted them.
 */
export function addSessions(stored: Usage[], sessionsWith: (field: UsageField) => Note[]): Usage {
  const total = { ...NO_USAGE }
  const usedAt = (date: string | null, sessionId: string | null): void => {
    if (`${date ?? ''} ${sessionId ?? ''}` <= `${total.last_used_at ?? ''} ${total.last_session_id ?? ''}`) return
    total.last_used_at = date
    total.last_session_id = sessionId
  }
  for (const usage of stored) {
    for (const counter of COUNTERS) total[counter] += usage[counter]
    if ((usage.last_hit_at ?? '') > (total.last_hit_at ?? '')) total.last_hit_at = usage.last_hit_at
    usedAt(usage.last_used_at, usage.last_session_id)
  }

  const ownSessions = (field: UsageField): Note[] =>
    sessionsWith(field).filter((note) => note.type === 'session' && note.recorded_by === 'pk')
  const told = ownSessions('delivered_nodes')
  total.preflight_hits += countSessions(told)
  for (const { date } of told) if ((date ?? '') > (total.last_hit_at ?? '')) total.last_hit_at = date

  const adopted = ownSessions('adopted_nodes')
  const rejected = ownSessions('rejected_nodes')
  const mentioning = [...adopted, ...rejected, ...ownSessions('derived_nodes')]
  for (const session of mentioning) usedAt(session.date, sessionIdOf(session))
  total.adopted_count += countSessions(adopted)
  total.rejected_after_hit_count += countSessions(rejected)
  total.session_mentions += countSessions(mentioning)
  return total
}

function sessionIdOf({ continues, id }: Note): string {
  return continues ?? id
}

/** A session and its continuations are one. */
function countSessions(sessions: Note[]): number {
  return sessions.length < 2 ? sessions.length : new Set(sessions.map(sessionIdOf)).size
}

/** What use adds to an option's score. A session that rejected the option mentions it, and earns it nothing. */
export function usageAdjustment(usage: Usage): number {
  const mentions = Math.max(0, usage.session_mentions - usage.rejected_after_hit_count)
  return Math.min(MAX_ADJUSTMENT, 3 * usage.adopted_count + mentions + Math.min(MAX_COUNTED_HITS, usage.preflight_hits))
}
