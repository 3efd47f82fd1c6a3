import { PkError } from '../../../base/errors'
import { readProjectText } from '../../../base/files/read'
import { compareText } from '../../../base/text/order'
import type { Project } from '../../../project/project'
import { isRecorded } from './hook-state'
import { orphanedSessions } from './other-checkouts'
import { IN_PROGRESS_FILE, plainSession } from './plain'
import type { LocalSession } from './session-file'
import { readSessionFiles } from './session-files'
import { sessionOf } from './session-of'

export interface LocalSessions {
  /** The one last heard from comes first. */
  sessions: LocalSession[]
  /** Session files that cannot be read, and so are never changed. */
  damaged: string[]
}

/** Every session that has not reached the journal. */
export async function localSessions(project: Project, now: Date): Promise<LocalSessions> {
  const { sessionFiles, damaged } = readSessionFiles(project.root)
  const sessions = sessionFiles
    .filter((sessionFile) => !(sessionFile.closed && isRecorded(sessionFile)))
    .map((sessionFile) => sessionOf(sessionFile, now))
  const { orphans, damaged: damagedCopies } = orphanedSessions(project.root)
  // Its worktree is gone, so it is over even if its client still runs.
  for (const [path, orphan] of orphans) sessions.push({ ...sessionOf(orphan, now), state: 'abandoned', path })
  damaged.push(...damagedCopies)
  try {
    const text = readProjectText(project.root, IN_PROGRESS_FILE)
    const plain = text === undefined ? undefined : await plainSession(project, text, now)
    if (plain) sessions.push(plain.session)
  } catch (error) {
    if (!(error instanceof PkError)) throw error
    damaged.push(IN_PROGRESS_FILE)
  }
  return { sessions: sessions.sort((a, b) => compareText(b.heartbeat, a.heartbeat)), damaged }
}
