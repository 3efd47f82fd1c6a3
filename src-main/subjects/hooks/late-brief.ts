import type { Context } from '../define'
import { briefKey } from '../sessions/live/hook-state'
import type { Opening } from './opening'
import type { HookSession } from './session'

const LATE_BRIEF_BYTES = 3600

/** The opening that is still owed: the index was cold, or the client takes no text when this context began. */
export async function lateBrief(context: Context, session: HookSession): Promise<Opening> {
  if (!session.state.begun || session.given.includes(briefKey(session.call.client))) return { parts: [] }
  return (await import('./opening')).openingOf(context, session, LATE_BRIEF_BYTES)
}
