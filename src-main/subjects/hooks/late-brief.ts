import type { Context } from '../define'
import { briefKey } from '../sessions/live/hook-state'
import type { Delivery, HookCall, HookSession } from './session'

const LATE_BRIEF_BYTES = 4000

/** The brief that the start hook owes, because the index was cold then. */
export async function lateBrief(
  context: Context,
  session: HookSession,
  { client, subagent }: HookCall,
): Promise<(Delivery & { line: string })[]> {
  if (subagent || !session.state.begun || session.given.includes(briefKey(client))) return []
  const { openingOf } = await import('./start')
  return [await openingOf(context, session, client, LATE_BRIEF_BYTES, true)]
}
