import { join } from 'node:path'
import { projectPath, resolveInside } from '../../base/files/paths'
import { unlessUnreadable } from '../../base/files/unreadable'
import { unique } from '../../base/text/order'
import { CLIENTS } from '../../clients/clients'
import { findExport, type FoundExport } from '../instructions/exported'
import { filesUnder } from '../instructions/find-files'
import { readerOf, readIfPossible } from '../instructions/loaded-files'

export const FILE_PREFIX = 'pk-'

export interface Existing extends FoundExport {
  kind: 'files' | 'block'
}

/** With links followed, so that a file and a link to it are one. */
export function realPath(root: string, file: string): string {
  return projectPath(root, resolveInside(root, file))
}

/** What earlier exports left, by real path. */
export function existingExports(root: string): Map<string, Existing> {
  const reader = readerOf(root, () => false)
  const found = new Map<string, Existing>()
  for (const { export: format, files } of Object.values(CLIENTS)) {
    const { to } = format
    const candidates =
      to.kind === 'block'
        ? unique([to.file(reader), files.instructions])
        : filesUnder(root, join(root, to.folder)).map((file) => projectPath(root, file))
    for (const file of candidates) {
      const held = findExport(readIfPossible(root, file) ?? '')
      const path = held && unlessUnreadable(() => realPath(root, file))
      if (held && path && found.get(path)?.kind !== 'block') found.set(path, { ...held, kind: to.kind })
    }
  }
  return found
}
