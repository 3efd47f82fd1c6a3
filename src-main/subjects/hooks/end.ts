import type { HookAnswer } from '../../../core/hooks/answer'
import { hookStateOf, withHookState } from '../../../core/hooks/state'
import { askToRecord } from '../../../core/hooks/wording'
import { isWorthRecording } from '../../../core/hooks/worth-recording'
import { HookSession, type HookCall } from '../../../engine/hooks/session'
import { filesWrittenSince } from '../../../engine/hooks/touched-files'
import { readMarkers } from '../../../engine/memory/live/markers'
import type { Project } from '../../../engine/projects/project'
import type { Context } from '../../define'

export async function hookTurnEnd(
  { project, now }: Context,
  { mayAsk, ...call }: HookCall & { mayAsk: boolean },
): Promise<HookAnswer> {
  const session = new HookSession(project.root, call, now)
  if (!session.marker || session.marker.closed) return {}
  const answer: HookAnswer = {}
  await session.update({ files: await filesOfTurn(project, session) }, (marker) => {
    const { asked, recorded } = hookStateOf(marker)
    if (mayAsk && !asked && !recorded && isWorthRecording(marker.files)) answer.ask = askToRecord(session.id)
    // Where there is no prompt hook, the next turn begins here.
    return withHookState(marker, { asked: asked || !!answer.ask, turnStarted: now.getTime() })
  })
  return answer
}

/** Clients allow this about a second, so it only closes the marker. */
export async function hookSessionEnd({ project, now }: Context, call: HookCall): Promise<HookAnswer> {
  const session = new HookSession(project.root, call, now)
  if (!session.marker) return {}
  await session.update({}, (marker) => withHookState({ ...marker, closed: now.toISOString() }, { start: null }))
  return {}
}

/** Git cannot say who wrote a file, so those that another session has touched meanwhile are left to it. */
async function filesOfTurn(project: Project, { id, state }: HookSession): Promise<string[]> {
  if (state.turnStarted === null) return []
  const written = await filesWrittenSince(project, state.turnStarted)
  const since = new Date(state.turnStarted).toISOString()
  const others = readMarkers(project.root).markers.filter((other) => other.id !== id && other.heartbeat >= since)
  return written.filter((path) => !others.some(({ files }) => files.includes(path)))
}
