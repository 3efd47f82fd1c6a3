import { compareText } from '../../../base/text/order'
import { sessionsByCheckout } from './other-checkouts'
import { SILENT_MS, type LocalSession } from './session-file'
import { sessionOf } from './session-of'

export interface SessionAlongside extends LocalSession {
  /** It works in another worktree of the repository. */
  isElsewhere: boolean
}

/**
 * The other sessions that run, or may, in any worktree of the repository, the one last heard from first. With
 * `touching`, only those that have changed one of these files. Runs no git.
 */
export function sessionsAlongside(
  root: string,
  ownId: string | null,
  now: Date,
  touching?: string[],
): SessionAlongside[] {
  const all = sessionsByCheckout(root, now.getTime() - SILENT_MS)
    .flatMap((checkout) => checkout.sessionFiles.map((sessionFile) => ({ sessionFile, place: checkout.root })))
    .sort((a, b) => compareText(b.sessionFile.heartbeat, a.sessionFile.heartbeat))
  // A session that has moved to another worktree is where it was last heard from.
  return [...Map.groupBy(all, ({ sessionFile }) => sessionFile.id).values()]
    .flatMap((places) => places.slice(0, 1))
    .filter(
      ({ sessionFile: { id, files } }) => id !== ownId && (touching?.some((path) => files.includes(path)) ?? true),
    )
    .map(({ sessionFile, place }) => ({ ...sessionOf(sessionFile, now), isElsewhere: place !== root }))
    .filter(({ state }) => state === 'live' || state === 'open')
}
