import type { Project } from '../../project/project'
import type { Context } from '../define'
import { hookStateOf, withHookState } from '../sessions/live/hook-state'
import { readMarkers } from '../sessions/live/session-files'
import type { HookAnswer } from './answer'
import { HookSession, type HookCall } from './session'
import { filesWrittenSince } from './touched-files'
import { askToRecord } from './wording'
import { isWorthRecording } from './worth-recording'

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
