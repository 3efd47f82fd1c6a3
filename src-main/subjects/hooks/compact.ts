import type { Context } from '../define'
import { withEmptyContext } from '../sessions/live/hook-state'
import type { HookAnswer } from './answer'
import { HookSession, type HookCall } from './session'

/** For a client that only announces compaction. What a context begins with then comes with the next prompt or action. */
export async function hookCompact({ project, now }: Context, call: HookCall): Promise<HookAnswer> {
  const session = new HookSession(project.root, call, now)
  if (session.sessionFile) await session.update({}, (sessionFile) => withEmptyContext(sessionFile, call.subagent))
  return {}
}
