import type { ClientId } from '../../clients/clients'
import type { Note } from '../../notes/note'
import { filesLoadedBy } from '../instructions/loaded-files'
import { hashesIn } from '../instructions/blocks'
import type { Passage } from '../rules/rulebook'

/**
 * Tells which imported notes a client has read already, in their source. A passage that has since been changed or
 * taken out does not count. Reads no file until it is asked about an imported note.
 */
export function alreadyLoadedBy(
  { root }: { readonly root: string },
  client: ClientId | undefined,
  inHand: readonly string[] = [],
): (note: Note) => boolean {
  let passages: Set<string>[] | undefined
  return ({ import_hashes }) => {
    if (!client || import_hashes.length === 0) return false
    passages ??= [...filesLoadedBy(root, client, inHand).values()].map(hashesIn)
    return passages.some((held) => import_hashes.every((hash) => held.has(hash)))
  }
}

/** The same for passages. A client may read only the start of a long file. */
export function passageLoadedBy(
  { root }: { readonly root: string },
  client: ClientId | undefined,
  inHand: readonly string[] = [],
): (passage: Passage) => boolean {
  let lines: Map<string, number> | undefined
  return (passage) => {
    if (!client) return false
    lines ??= new Map([...filesLoadedBy(root, client, inHand)].map(([path, text]) => [path, text.split('\n').length]))
    return [passage, ...passage.copies].some(({ path, endLine }) => endLine <= (lines?.get(path) ?? 0))
  }
}
