import type { Project } from '../../project/project'
import type { Context } from '../define'
import { hookStateOf, withHookState } from '../sessions/live/hook-state'
import { readSessionFiles } from '../sessions/live/session-files'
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
  if (!session.sessionFile || session.sessionFile.closed) return {}
  const answer: HookAnswer = {}
  await session.update({ files: await filesOfTurn(project, session) }, (sessionFile) => {
    const { asked, recorded } = hookStateOf(sessionFile)
    if (mayAsk && !asked && !recorded && isWorthRecording(sessionFile.files)) answer.ask = askToRecord(session.id)
    // Where there is no prompt hook, the next turn begins here.
    return withHookState(sessionFile, { asked: asked || !!answer.ask, turnStarted: now.getTime() })
  })
  return answer
}

/** Clients allow this about a second, so it only closes the session file. */
export async function hookSessionEnd({ project, now }: Context, call: HookCall): Promise<HookAnswer> {
  const session = new HookSession(project.root, call, now)
  if (!session.sessionFile) return {}
  await session.update({}, (sessionFile) =>
    withHookState({ ...sessionFile, closed: now.toISOString() }, { start: null }),
  )
  return {}
}

/** Git cannot say who wrote a file, so those that another session has touched meanwhile are left to it. */
async function filesOfTurn(project: Project, { id, state }: HookSession): Promise<string[]> {
  if (state.turnStarted === null) return []
  const written = await filesWrittenSince(project, state.turnStarted)
  const since = new Date(state.turnStarted).toISOString()
  const others = readSessionFiles(project.root).sessionFiles.filter(
    (other) => other.id !== id && other.heartbeat >= since,
  )
  return written.filter((path) => !others.some(({ files }) => files.includes(path)))
}
