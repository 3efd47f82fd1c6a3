import type { ClientId } from '../../clients/clients'
import type { Context } from '../define'
import { areRatesDue } from '../rules/fire-rates'
import { briefKey, hookStateOf, withEmptyContext, withHookState } from '../sessions/live/hook-state'
import type { HookAnswer } from './answer'
import { unlessCold } from './cold-index'
import { hookCompact } from './compact'
import { openingOf } from './opening'
import { notePrompt } from './request'
import { HookSession, type HookCall } from './session'

/** Clients cut a hook's text at about 10,000 bytes. */
const START_BYTES = 8900
/** A plugin and a project's settings may both run the hook for one event. */
const TWIN_MS = 5000

export async function hookStart(
  context: Context,
  { source, prompt, ...call }: HookCall & { source: string; prompt: string },
): Promise<HookAnswer> {
  const { project, now } = context
  const session = new HookSession(project.root, call, now)
  session.occasion = { moment: 'start' }
  if (call.subagent && source === 'compact') return hookCompact(context, call)
  if (prompt) await notePrompt(session, prompt, now)
  if (!(await isFirstOfTwins(session, call.client, source, now))) return {}
  return unlessCold(project, async () => {
    const { line, parts } = await openingOf(context, session, START_BYTES)
    return { context: await session.deliver(parts), line, ...((await areRatesDue(project, now)) && { cold: true }) }
  })
}

/** Also forgets what the agent was given, unless the chat is resumed with its context. */
async function isFirstOfTwins(session: HookSession, client: ClientId, source: string, now: Date): Promise<boolean> {
  const start = { kind: `${client} ${source}`, at: now.getTime() }
  let isFirst = true
  await session.update({}, (sessionFile) => {
    const { start: last, given } = hookStateOf(sessionFile)
    isFirst = last?.kind !== start.kind || Math.abs(start.at - last.at) > TWIN_MS
    if (!isFirst) return sessionFile
    // Compaction comes in the middle of a turn, while subagents may be at work.
    if (source === 'compact') return withHookState(withEmptyContext(sessionFile), { start, begun: true })
    return withHookState(sessionFile, {
      start,
      begun: true,
      compacted: false,
      turnStarted: start.at,
      ...(source === 'resume'
        ? { given: given.filter((key) => !key.endsWith(briefKey(client))) }
        : { given: [], waiting: [] }),
    })
  })
  return isFirst
}
