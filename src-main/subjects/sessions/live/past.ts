// A journal entry has no time, client or branch, and never a prompt as it was typed. This checkout remembers them.
import { z } from 'zod'
import { readBytes } from '../../../base/files/read'
import { unlessUnreadable } from '../../../base/files/unreadable'
import { writeAtomically } from '../../../base/files/write'
import { inEveryCheckout } from '../../../base/git/checkout'
import { writeJson } from '../../../base/text/json'
import { localPath } from '../../../project/local-folder'
import { SESSION_ID, type SessionFile } from './session-file'
import { findSessionFile } from './session-files'

const PAST_FILE = 'past-sessions.json'
const MOST_KEPT = 500

const pastSession = z.object({
  id: z.string(),
  started: z.iso.datetime(),
  ended: z.iso.datetime(),
  agent: z.string().nullable(),
  branch: z.string().nullable(),
  /** Only a recovered session has these two. The request may be a raw prompt, so it is only for showing. */
  recoveredAs: z.string().optional(),
  request: z.string().optional(),
})

/** What a session's file knew when the session was recorded. `recoveredAs` is its entry's input hash. */
export type PastSession = z.output<typeof pastSession>

/** The session that is about to be recorded under this id, if it has a file. */
export function endingSessions(root: string, id: string, now: Date): PastSession[] {
  const sessionFile = SESSION_ID.test(id) && findSessionFile(root, id)
  return sessionFile ? [endedSession(sessionFile, now)] : []
}

function endedSession({ id, started, agent, branch }: SessionFile, now: Date): PastSession {
  return { id, started, ended: now.toISOString(), agent, branch }
}

export function recoveredSession(sessionFile: SessionFile, inputHash: string): PastSession {
  const ended = endedSession(sessionFile, new Date(sessionFile.heartbeat))
  return { ...ended, recoveredAs: inputHash, request: sessionFile.request?.text }
}

function readPast(root: string): PastSession[] {
  const read = (): PastSession[] => {
    const bytes = readBytes(localPath(root, PAST_FILE), PAST_FILE)
    return z.array(pastSession).parse(JSON.parse(bytes?.toString() ?? '[]'))
  }
  return unlessUnreadable(read) ?? []
}

/** The caller holds the project's lock. Never fails, since the sessions are recorded by then. */
export function keepPast(root: string, sessions: PastSession[]): void {
  if (sessions.length === 0) return
  const isReplaced = ({ id, recoveredAs }: PastSession): boolean =>
    sessions.some((one) => one.id === id && one.recoveredAs === recoveredAs)
  const kept = [...readPast(root).filter((one) => !isReplaced(one)), ...sessions].slice(-MOST_KEPT)
  unlessUnreadable(() => {
    writeAtomically(localPath(root, PAST_FILE), writeJson(kept))
  })
}

/** By id, from every checkout, since a merge brings a worktree's entries here. */
export function pastSessions(root: string): Map<string, PastSession[]> {
  return Map.groupBy([...new Set([root, ...inEveryCheckout(root)])].flatMap(readPast), ({ id }) => id)
}
