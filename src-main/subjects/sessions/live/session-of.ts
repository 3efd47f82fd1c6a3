import { localDay } from '../../../base/text/dates'
import { livenessOf } from './owner'
import { openState, type LocalSession, type SessionFile } from './session-file'
import { sessionFilePath } from './session-files'

export function sessionOf(sessionFile: SessionFile, now: Date): LocalSession {
  const { id, started, heartbeat, agent, branch, files, delivered } = sessionFile
  const over = sessionFile.notes.length ? 'abandoned' : 'unclosed'
  return {
    id,
    state: sessionFile.closed ? over : openState(livenessOf(sessionFile.owner), heartbeat, now),
    path: sessionFilePath(id),
    date: localDay(new Date(sessionFile.started)),
    started,
    heartbeat,
    agent,
    branch,
    request: sessionFile.request?.text ?? null,
    notes: sessionFile.notes.map(({ text }) => text),
    noteBranches: sessionFile.notes.map((note) => note.branch ?? branch),
    files,
    delivered,
  }
}
