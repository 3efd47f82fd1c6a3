import type { Result } from '../../../src-main/base/errors'
import { stemOf } from '../../../src-main/notes/layout'
import type { DiskVersion, DocumentHost } from './host'

/** What a note is known by when its file is no longer at `path`. */
export interface Identity {
  path: string
  revision: string | null
  /** The present one first. */
  ids: string[]
}

/** Reads a note's file, wherever it now is. */
export async function findFile(host: DocumentHost, note: Identity): Promise<Result<DiskVersion>> {
  const read = (path: string): Promise<Result<DiskVersion>> => host.call('readNote', { path })
  const first = await read(note.path)
  if (first.ok || first.error.code !== 'not-found') return first
  if (note.revision) await host.waitForFile()
  const second = await read(note.path)
  if (second.ok) return second

  const ids = note.ids.length > 0 ? note.ids : [stemOf(note.path)]
  for (const id of ids) {
    const shown = await host.call('show', { id })
    const found = shown.ok && shown.value.path !== note.path ? await read(shown.value.path) : undefined
    if (!found?.ok) continue
    // A mere copy that shares the id is another note.
    const { path, revision, id: foundId, formerIds } = found.value
    const wasRenamed = foundId !== ids[0] || (stemOf(path) === foundId && formerIds.includes(stemOf(note.path)))
    if (stemOf(path) === stemOf(note.path) || revision === note.revision || wasRenamed) return found
  }
  return second
}
