import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { unlessUnreadable } from '../../../base/files/unreadable'
import { checkoutOf } from '../../../base/git/checkout'
import { splitNul, tryGit } from '../../../base/git/run-git'
import { sessionsAlongside } from '../live/alongside'
import type { LocalSession } from '../live/session-file'
import type { BriefFacts } from './brief'

const MOST_UNCLOSED = 3
const GIT = { timeoutMs: 1000 }

/** Sorts this checkout's `sessions`, and those of other worktrees, into the running and the unfinished. */
export async function otherSessions(
  root: string,
  sessions: LocalSession[],
  ownId: string | null,
  now: Date,
): Promise<Pick<BriefFacts, 'alongside' | 'sessions'>> {
  // Notes here whose owner is unknown may be a crash's, so they count as unfinished.
  const alongside = sessionsAlongside(root, ownId, now).filter(
    ({ isElsewhere, state, notes }) => isElsewhere || state === 'live' || notes.length === 0,
  )
  const rest = sessions.filter(({ id }) => !alongside.some((other) => other.id === id))
  const noted = rest.filter(({ notes }) => notes.length > 0)
  const changing = rest.filter(({ id, notes, files }) => id !== ownId && notes.length === 0 && files.length > 0)
  return { alongside, sessions: [...noted, ...(await withUncommittedWork(root, changing))] }
}

/** The latest few that left changes uncommitted, each with only those files. None without git. */
async function withUncommittedWork(root: string, sessions: LocalSession[]): Promise<LocalSession[]> {
  if (sessions.length === 0 || !checkoutOf(root)) return []
  const listings = await Promise.all([
    tryGit(root, ['ls-files', '-z', '--modified', '--others', '--exclude-standard'], GIT),
    tryGit(root, ['diff', '-z', '--cached', '--name-only', '--relative', '--no-renames'], GIT),
  ])
  // Work must not pass for finished because git gave no answer.
  if (listings.includes(undefined)) return sessions.slice(0, MOST_UNCLOSED)
  const unclaimed = new Set(listings.flatMap((listing) => splitNul(listing ?? '')))
  const found: LocalSession[] = []
  for (const session of sessions) {
    const dirty = session.files.filter((path) => unclaimed.has(path))
    const committed = await changedAgainAfterCommit(root, session, dirty)
    const files = dirty.filter((path) => !committed.includes(path))
    for (const path of committed) unclaimed.delete(path)
    if (files.length > 0 && found.push({ ...session, files }) === MOST_UNCLOSED) break
  }
  return found
}

/** The files whose uncommitted changes are someone else's: committed since the session began, and written after it. */
async function changedAgainAfterCommit(root: string, session: LocalSession, paths: string[]): Promise<string[]> {
  const { started, heartbeat } = session
  const modified = (path: string): number => unlessUnreadable(() => lstatSync(join(root, path)).mtimeMs) ?? Infinity
  const later = paths.filter((path) => modified(path) > Date.parse(heartbeat))
  if (later.length === 0) return []
  const log = ['log', '-z', '--format=', '--name-only', '--relative', '--no-renames', '--no-show-signature']
  const committed = splitNul((await tryGit(root, [...log, `--since=${started ?? heartbeat}`], GIT)) ?? '')
  return later.filter((path) => committed.includes(path))
}
