import type { Context } from '../define'
import { briefKey, withEmptyContext, withHookState } from '../sessions/live/hook-state'
import { missedStart } from './marks'
import type { Opening } from './opening'
import type { HookSession } from './session'

const LATE_BRIEF_BYTES = 3600

/** The opening that is still owed: its hook was late or never ran, or the client takes no text from that hook. */
export async function lateBrief(context: Context, session: HookSession): Promise<Opening> {
  if (!(await isBriefOwed(session))) return { parts: [] }
  return (await import('./opening')).openingOf(context, session, LATE_BRIEF_BYTES)
}

export async function isBriefOwed(session: HookSession): Promise<boolean> {
  await makeUpForStart(session)
  return session.state.begun && !session.given.includes(briefKey(session.call.client))
}

async function makeUpForStart(session: HookSession): Promise<void> {
  const missed = missedStart(session.call)
  if (!missed.isSet) return
  const hadContext = session.given.length > 0
  await session.update({}, (sessionFile) => {
    // Under the lock, so that only one of several hooks at once does it.
    if (!missed.clear()) return sessionFile
    return withHookState(hadContext ? withEmptyContext(sessionFile, session.call.subagent) : sessionFile, {
      begun: true,
    })
  })
}
