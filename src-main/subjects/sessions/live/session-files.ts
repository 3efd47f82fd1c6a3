import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { PkError } from '../../../base/errors'
import { isMissing, resolveInside } from '../../../base/files/paths'
import { readProjectText } from '../../../base/files/read'
import { unlessUnreadable } from '../../../base/files/unreadable'
import { parseJson } from '../../../base/text/json'
import { compareText } from '../../../base/text/order'
import { idProblem } from '../../../notes/ids'
import type { Draft } from '../../../project/changes/draft'
import { SESSIONS_FOLDER } from '../../../project/local-folder'
import { asSessionFile, SESSION_ID, type Owner, type SessionFile } from './session-file'
import { whoseSession, type Caller } from './whose-session'

export { statedRequest, type Owner, type SessionFile } from './session-file'

export function sessionFilePath(id: string): string {
  if (SESSION_ID.test(id)) return `${SESSIONS_FOLDER}/${id}.json`
  throw new PkError('invalid-input', `"${id}" cannot be a session id. Use up to 120 letters, digits, ".", "_" and "-".`)
}

/** A new session's id must also do as the name of its note. */
export function requireSessionId(id: string): string {
  sessionFilePath(id)
  const problem = idProblem(id)
  if (problem) throw new PkError('invalid-input', `"${id}" cannot be a session id: ${problem}.`)
  return id
}

export function parseSessionFile(text: string | undefined, id: string): SessionFile | undefined {
  const path = sessionFilePath(id)
  return text === undefined ? undefined : { ...asSessionFile(parseJson(text, path), path), id }
}

/** Throws when the file is damaged, so that nothing replaces the notes in it. */
export function findSessionFile(root: string, id: string): SessionFile | undefined {
  return parseSessionFile(readProjectText(root, sessionFilePath(id)), id)
}

/** Oldest first, with the paths of the files that could not be read. Those last written before `since` are not opened. */
export function readSessionFiles(root: string, since?: number): { sessionFiles: SessionFile[]; damaged: string[] } {
  const sessionFiles: SessionFile[] = []
  const damaged: string[] = []
  const isRecent = (name: string): boolean =>
    since === undefined || (unlessUnreadable(() => statSync(join(root, SESSIONS_FOLDER, name)).mtimeMs) ?? 0) >= since
  for (const name of sessionFileNames(root).filter(isRecent)) {
    try {
      const sessionFile = findSessionFile(root, name.slice(0, -'.json'.length))
      if (sessionFile) sessionFiles.push(sessionFile)
    } catch (error) {
      if (!(error instanceof PkError)) throw error
      damaged.push(`${SESSIONS_FOLDER}/${name}`)
    }
  }
  return {
    sessionFiles: sessionFiles.sort((a, b) => compareText(a.started, b.started) || compareText(a.id, b.id)),
    damaged,
  }
}

export function sessionFileNames(root: string): string[] {
  try {
    return readdirSync(resolveInside(root, SESSIONS_FOLDER)).filter((name) => name.endsWith('.json'))
  } catch (error) {
    if (isMissing(error)) return []
    throw error
  }
}

/** `whoseSession`, among this project's session files. */
export function sessionIdOf(root: string, caller: Caller): string | undefined {
  return whoseSession(caller, () => readSessionFiles(root).sessionFiles)
}

/** The file of the session that a command acts in. Undefined when there is none, and an error when there are several. */
export function currentSession(
  { root }: { root: string },
  { id, owner }: { id?: string; owner?: Owner | null } = {},
): SessionFile | undefined {
  const chosen = sessionIdOf(root, { via: 'command', statedId: id, owner, env: process.env })
  return chosen === undefined ? undefined : findSessionFile(root, chosen)
}

export function plannedSessionFile(draft: Draft, id: string): SessionFile | undefined {
  return parseSessionFile(draft.read(sessionFilePath(id)), id)
}

/**
 * Returns the session file as it is removed. Record that copy: a note may have arrived since an earlier read, while one
 * that arrives after this call makes dispatch plan again.
 */
export function removeSessionFile(draft: Draft, id: string): SessionFile | undefined {
  const sessionFile = plannedSessionFile(draft, id)
  draft.remove(sessionFilePath(id))
  return sessionFile
}
