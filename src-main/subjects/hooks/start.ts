import { compareText } from '../../base/text/order'
import type { Context } from '../define'
import { areRatesDue } from '../rules/fire-rates'
import { briefKey, givenTo, hookStateOf, withEmptyContext, withGiven, withHookState } from '../sessions/live/hook-state'
import { learnAncestors } from '../sessions/live/processes'
import { isSameOwner } from '../sessions/live/session-file'
import { readSessionFiles } from '../sessions/live/session-files'
import type { HookAnswer } from './answer'
import { unlessCold } from './cold-index'
import { hookCompact } from './compact'
import { missedStart } from './marks'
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
  learnAncestors()
  const session = new HookSession(project.root, call, now)
  session.occasion = { moment: 'start' }
  if (call.subagent && source === 'compact') return hookCompact(context, call)
  if (prompt && !call.subagent) await notePrompt(session, prompt, now)
  const inherited = source === 'fork' ? givenBeforeFork(project.root, session) : []
  if (!(await isFirstOfTwins(session, source, inherited, now))) return {}
  missedStart(call).clear()
  return unlessCold(project, async () => {
    const { line, parts } = await openingOf(context, session, START_BYTES)
    return { context: await session.deliver(parts), line, ...((await areRatesDue(project, now)) && { cold: true }) }
  })
}

/** A fork keeps its parent's context, and does not name it. The parent is known only within the same process. */
function givenBeforeFork(root: string, { id, host, call }: HookSession): string[] {
  const [parent] = readSessionFiles(root)
    .sessionFiles.filter((other) => other.id !== id && host && isSameOwner(other.owner, host.owner))
    .sort((a, b) => compareText(b.heartbeat, a.heartbeat))
  return givenTo(parent).filter((key) => key !== briefKey(call.client))
}

/** Also forgets what the agent was given, unless its context still holds that. */
async function isFirstOfTwins(session: HookSession, source: string, inherited: string[], now: Date): Promise<boolean> {
  const { client, id } = session.call
  const start = { kind: `${client} ${source}`, at: now.getTime() }
  let isFirst = true
  await session.update({}, (sessionFile) => {
    const { start: last, begun, given } = hookStateOf(sessionFile)
    isFirst = last?.kind !== start.kind || Math.abs(start.at - last.at) > TWIN_MS
    if (!isFirst) return sessionFile
    // Compaction comes in the middle of a turn, while subagents may be at work.
    if (source === 'compact') return withHookState(withEmptyContext(sessionFile), { start, begun: true })
    const started = withHookState(sessionFile, {
      start,
      begun: true,
      compacted: false,
      turnStarted: start.at,
      delegations: [],
    })
    if (source === 'resume' || source === 'fork') {
      const kept = given.filter((key) => !key.endsWith(briefKey(client)))
      return withGiven(withHookState(started, { given: kept }), inherited)
    }
    // Copilot can run its prompt hook first, and what that gave is in the new context.
    const isFirstContext = source === 'new' ? id !== undefined : !begun && source === 'startup'
    return isFirstContext ? started : withHookState(started, { given: [], waiting: [] })
  })
  return isFirst
}
