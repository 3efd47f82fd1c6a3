import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { SESSIONS_FOLDER } from '../../../project/local-folder'
import type { ProjectEvent } from '../../../project/project'
import { IN_PROGRESS_FILE } from './plain'
import { processExists } from './processes'
import { isSilent, type SessionFile } from './session-file'
import { readSessionFiles, sessionFileNames } from './session-files'

const POLL_MS = 750

/**
 * Reports each change of a session, until the returned function is called. It polls, because an owner's death and a
 * session's silence touch no file. The lock files beside the session files are never opened.
 */
export function watchSessions(root: string, listener: (event: ProjectEvent) => void): () => void {
  let files: string | undefined
  let open: SessionFile[] = []

  function fingerprint(): string {
    const now = new Date()
    // Listing a missing folder throws, which costs more than all the rest.
    const names = existsSync(join(root, SESSIONS_FOLDER)) ? sessionFileNames(root) : []
    const paths = [IN_PROGRESS_FILE, ...names.map((name) => `${SESSIONS_FOLDER}/${name}`)]
    const stats = paths.map((path) => statSync(join(root, path), { throwIfNoEntry: false }))
    const found = JSON.stringify([paths, stats.map((file) => file && [file.ino, file.size, file.mtimeMs])])
    if (found !== files) open = readSessionFiles(root).sessionFiles.filter(({ closed }) => !closed)
    files = found
    const signs = open.map(({ owner, heartbeat }) => [owner && processExists(owner.pid), isSilent(heartbeat, now)])
    return JSON.stringify([files, signs, stats[0] && isSilent(stats[0].mtime.toISOString(), now)])
  }

  function look(): string {
    try {
      return fingerprint()
    } catch {
      // Whatever reads the sessions reports why it cannot.
      return ''
    }
  }

  let last = look()
  const interval = setInterval(() => {
    if (last !== (last = look()) && existsSync(root)) listener({ kind: 'changed', paths: [SESSIONS_FOLDER] })
  }, POLL_MS)
  return () => clearInterval(interval)
}
