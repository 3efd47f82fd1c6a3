import { toFailure } from '../../base/errors'
import { currentBranch } from '../../base/git/repository'
import { maskSecretsIn } from '../../base/secrets/secrets'
import type { Context } from '../define'
import { newSessionId } from '../recording/session-identity'
import { briefOf, type Brief } from './brief/brief-of'
import { findClient, livenessOf } from './live/owner'
import { IN_PROGRESS_FILE } from './live/plain'
import { pruneSessionFiles } from './live/prune'
import { findSessionFile, readSessionFiles, requireSessionId, sessionIdOf } from './live/session-files'
import { localSessions } from './live/sessions'
import { updateSessionFile } from './live/update'
import type { RecoveredSession } from './recover'

interface StartInput {
  id?: string
  owner?: number
  request?: string
  budget: number
}

export interface Started extends Brief {
  sessionId: string
  resumed: boolean
  recovered: RecoveredSession[]
  warnings: string[]
}

export async function sessionStart(context: Context, input: StartInput): Promise<Started> {
  const { project, actor, now } = context
  const { root } = project
  const client = findClient(input.owner)
  const chosen = sessionIdOf(root, { via: 'start', statedId: input.id, owner: client?.owner, env: process.env })
  const sessionId = requireSessionId(chosen ?? newSessionId('', now))
  const earlier = findSessionFile(root, sessionId)
  const update = {
    // Forget an owner that has ended, or the resumed session would count as abandoned.
    owner: client?.owner ?? (earlier && livenessOf(earlier.owner) === 'gone' ? null : undefined),
    agent: actor.name ?? client?.name,
    branch: await currentBranch(root),
    request: input.request ? { text: input.request, raw: false } : undefined,
  }
  const warnings: string[] = []
  try {
    await updateSessionFile(root, sessionId, update, { now })
    await pruneSessionFiles(root, now)
  } catch (error) {
    if (toFailure(error).code !== 'io') throw error
    warnings.push(`This session cannot be saved. ${toFailure(error).message}`)
  }

  const recovered = await recoverAbandoned(context, warnings)
  const notices = recovered.map(({ id }) => `Recovered the unclosed session ${id}. Its notes are unverified.`)
  if (!client && readSessionFiles(root).sessionFiles.some(({ id, closed }) => !closed && id !== sessionId)) {
    notices.unshift(`Another session is open, so pass --id ${sessionId} to "pk session note" and "pk session end".`)
  }
  const options = { sessionId, budget: input.budget, notices: [...warnings, ...notices] }
  const brief = await project.read(() => briefOf(project, now, options))
  return { ...brief, sessionId, resumed: !!earlier, ...(await maskSecretsIn({ recovered, warnings })) }
}

/** One change for each, so that a session that cannot be recorded holds up neither the others nor the brief. */
async function recoverAbandoned(context: Context, warnings: string[]): Promise<RecoveredSession[]> {
  const { project, now } = context
  const recovered: RecoveredSession[] = []
  for (const { id, state, path, notes } of (await localSessions(project, now)).sessions.reverse()) {
    // The in-progress file may be tracked, and a session without notes changes no tracked file.
    if (state !== 'abandoned' || (path === IN_PROGRESS_FILE && notes.length === 0)) continue
    // Loaded only now, because most starts have nothing to recover.
    const [{ runWrite }, { sessionRecover }] = await Promise.all([import('../changes/run-write'), import('./recover')])
    try {
      const answer = await runWrite(context, (writing) => sessionRecover(writing, { id, force: false }))
      recovered.push(...answer.recovered)
    } catch (error) {
      warnings.push(`Session ${id} was not recovered, and keeps its notes. ${toFailure(error).message}`)
    }
  }
  return recovered
}
