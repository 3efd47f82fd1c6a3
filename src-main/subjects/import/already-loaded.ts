import type { Loader } from '../../clients/clients'
import type { Note } from '../../notes/note'
import type { Project } from '../../project/project'
import { exportVersion, findExport } from '../instructions/exported'
import { filesLoadedBy } from '../instructions/loaded-files'
import { hashesIn } from '../instructions/blocks'
import type { Passage } from '../rules/rulebook'

/**
 * Tells which notes a client has read already: in the source that they were imported from, or in an export. A passage
 * that has since been changed or taken out does not count, nor does a stale export. Reads no file until it is asked.
 */
export function alreadyLoadedBy(
  project: Pick<Project, 'root' | 'vault'>,
  client: Loader | undefined,
  inHand: readonly string[] = [],
): (note: Note) => boolean {
  let texts: string[] | undefined
  let exported: Set<string> | undefined
  let passages: Set<string>[] | undefined
  return (note) => {
    if (!client) return false
    texts ??= [...filesLoadedBy(project.root, client, inHand).values()]
    exported ??= new Set(texts.flatMap((text) => findExport(text)?.versions ?? []))
    if (exported.size > 0 && exported.has(exportVersion(project.vault, note))) return true
    if (note.import_hashes.length === 0) return false
    passages ??= texts.map(hashesIn)
    return passages.some((held) => holdsImport(held, note))
  }
}

/** Whether a file with these hashes has all that a note was imported from. */
export function holdsImport(held: ReadonlySet<string>, { import_hashes }: Note): boolean {
  return import_hashes.length > 0 && import_hashes.every((hash) => held.has(hash))
}

/** The same for passages. A client may read only the start of a long file. */
export function passageLoadedBy(
  { root }: { readonly root: string },
  client: Loader | undefined,
  inHand: readonly string[] = [],
): (passage: Passage) => boolean {
  let lines: Map<string, number> | undefined
  return (passage) => {
    if (!client) return false
    lines ??= new Map([...filesLoadedBy(root, client, inHand)].map(([path, text]) => [path, text.split('\n').length]))
    return [passage, ...passage.copies].some(({ path, endLine }) => endLine <= (lines?.get(path) ?? 0))
  }
}
