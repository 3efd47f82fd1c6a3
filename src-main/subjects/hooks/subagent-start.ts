import type { Context } from '../define'
import type { HookAnswer } from './answer'
import { unlessCold } from './cold-index'
import { openingOf } from './opening'
import { HookSession, type HookCall } from './session'

const SUBAGENT_BYTES = 6000

export function hookSubagentStart(context: Context, call: HookCall): Promise<HookAnswer> {
  // One that the client does not name must still not be taken for the main agent, or for an earlier subagent.
  const subagent = call.subagent ?? `unnamed-${context.now.getTime().toString(36)}`
  return openSubagent(context, new HookSession(context.project.root, { ...call, subagent }, context.now))
}

export function openSubagent(context: Context, session: HookSession): Promise<HookAnswer> {
  session.occasion = { moment: 'subagent' }
  return unlessCold(context.project, async () => {
    const { parts } = await openingOf(context, session, SUBAGENT_BYTES)
    return { context: await session.deliver(parts) }
  })
}
