import { paragraphs } from '../../base/text/words'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { hookStateOf, withHookState } from '../sessions/live/hook-state'
import type { SessionFile } from '../sessions/live/session-file'
import { readSessionFiles } from '../sessions/live/session-files'
import type { HookAnswer } from './answer'
import { unlessCold } from './cold-index'
import { HookSession, type HookCall } from './session'
import { filesWrittenSince } from './touched-files'
import { atTurnEnd } from './turn-checks'
import { askToRecord } from './wording'
import { isWorthRecording } from './worth-recording'

export async function hookTurnEnd(
  context: Context,
  { mayAsk, ...call }: HookCall & { mayAsk: boolean },
): Promise<HookAnswer> {
  const { project, now } = context
  const session = new HookSession(project.root, call, now)
  session.occasion = { moment: 'turn-end' }
  if (!session.sessionFile) return {}
  const { closed } = session.sessionFile
  const written = await filesOfTurn(project, session)
  // Where there is no prompt hook, the next turn begins here. The brief is owed by now, even if no start hook ran.
  if (!closed)
    await session.update({ files: written }, (file) => withHookState(file, { turnStarted: now.getTime(), begun: true }))
  // Recording a session closes it, and does not excuse what it broke.
  const answer = await unlessCold(project, () => atTurnEnd(context, session, written, mayAsk))
  const asksToRecord = mayAsk && !closed && (await takeRequestToRecord(session))
  return asksToRecord ? { ...answer, ask: paragraphs(answer.ask, askToRecord(session.id)) } : answer
}

/** True at most once in a session. */
async function takeRequestToRecord(session: HookSession): Promise<boolean> {
  const isDue = (sessionFile: SessionFile | undefined): boolean => {
    const { asked, recorded } = hookStateOf(sessionFile)
    return !asked && !recorded && isWorthRecording(sessionFile?.files ?? [])
  }
  let isTaken = false
  if (!isDue(session.sessionFile)) return false
  await session.update({}, (sessionFile) => {
    isTaken = isDue(sessionFile)
    return withHookState(sessionFile, { asked: true })
  })
  return isTaken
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
  const { work: written } = await filesWrittenSince(project, state.turnStarted)
  const since = new Date(state.turnStarted).toISOString()
  const others = readSessionFiles(project.root).sessionFiles.filter(
    (other) => other.id !== id && other.heartbeat >= since,
  )
  return written.filter((path) => !others.some(({ files }) => files.includes(path)))
}
