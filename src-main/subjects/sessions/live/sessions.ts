import { PkError } from '../../../base/errors'
import { readProjectText } from '../../../base/files/read'
import { localDay } from '../../../base/text/dates'
import { compareText } from '../../../base/text/order'
import type { Project } from '../../../project/project'
import { isRecorded } from './hook-state'
import { livenessOf } from './owner'
import { PLAIN_MARKER, plainSession } from './plain'
import { openState, type LocalSession, type SessionMarker } from './session-file'
import { markerPath, readMarkers } from './session-files'

export interface LocalSessions {
  /** The one last heard from comes first. */
  sessions: LocalSession[]
  /** Markers that cannot be read, and so are never changed. */
  damaged: string[]
}

export function sessionOf(marker: SessionMarker, now: Date): LocalSession {
  const { id, heartbeat, agent, branch, files, delivered } = marker
  const over = marker.notes.length ? 'abandoned' : 'unclosed'
  return {
    id,
    state: marker.closed ? over : openState(livenessOf(marker.owner), heartbeat, now),
    path: markerPath(id),
    date: localDay(new Date(marker.started)),
    heartbeat,
    agent,
    branch,
    request: marker.request?.text ?? null,
    notes: marker.notes.map(({ text }) => text),
    files,
    delivered,
  }
}

/** Every session that has not reached the journal. */
export async function localSessions(project: Project, now: Date): Promise<LocalSessions> {
  const { markers, damaged } = readMarkers(project.root)
  const sessions = markers
    .filter((marker) => !(marker.closed && isRecorded(marker)))
    .map((marker) => sessionOf(marker, now))
  try {
    const text = readProjectText(project.root, PLAIN_MARKER)
    const plain = text === undefined ? undefined : await plainSession(project, text, now)
    if (plain) sessions.push(plain.session)
  } catch (error) {
    if (!(error instanceof PkError)) throw error
    damaged.push(PLAIN_MARKER)
  }
  return { sessions: sessions.sort((a, b) => compareText(b.heartbeat, a.heartbeat)), damaged }
}
