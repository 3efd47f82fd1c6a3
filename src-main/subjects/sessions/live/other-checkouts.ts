import { basename } from 'node:path'
import { PkError } from '../../../base/errors'
import { decodeExactly, readBytes } from '../../../base/files/read'
import { inEveryCheckout } from '../../../base/git/checkout'
import { orphanedCopies } from '../../../project/session-copies'
import type { SessionFile } from './session-file'
import { parseSessionFile, readSessionFiles } from './session-files'

/** The project's session files in each checkout of its repository, this one included. Runs no git. */
export function sessionsByCheckout(root: string, since?: number): { root: string; sessionFiles: SessionFile[] }[] {
  return inEveryCheckout(root).flatMap((place) => {
    try {
      return { root: place, sessionFiles: readSessionFiles(place, since).sessionFiles }
    } catch {
      // That checkout's own commands say why it cannot be read.
      return []
    }
  })
}

/** The sessions of worktrees that are gone, under the absolute paths of their copies. */
export function orphanedSessions(root: string): { orphans: Map<string, SessionFile>; damaged: string[] } {
  const orphans = new Map<string, SessionFile>()
  const damaged: string[] = []
  for (const path of orphanedCopies(root)) {
    try {
      const bytes = readBytes(path, path)
      const sessionFile = parseSessionFile(bytes && decodeExactly(bytes, path).text, basename(path, '.json'))
      if (sessionFile) orphans.set(path, sessionFile)
    } catch (error) {
      if (!(error instanceof PkError)) throw error
      damaged.push(path)
    }
  }
  return { orphans, damaged }
}
