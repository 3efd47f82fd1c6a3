// A session with hooks has one file, in the checkout where its agent works. This finds it, and says where it belongs.
import { unlessRefused } from '../../../base/errors'
import { checkoutOf, inEveryCheckout } from '../../../base/git/checkout'
import { compareText } from '../../../base/text/order'
import type { ProjectLocation } from '../../../project/locate'
import type { NearbyProjects } from '../../../project/nearby-projects'
import { hasHooks } from './hook-state'
import { sessionsByCheckout } from './other-checkouts'
import type { SessionFile } from './session-file'
import { findSessionFile } from './session-files'

export interface Placed {
  root: string
  sessionFile: SessionFile
}

/** A file for work in a checkout that is not the session's own, such as a subagent's worktree. */
export function isGuest({ hooks }: SessionFile): boolean {
  return hooks.guest === true
}

/** The checkout that the session's client stands in, which is not always where the agent works. */
export function clientRootOf({ root, sessionFile: { hooks } }: Placed): string {
  return typeof hooks.clientRoot === 'string' ? hooks.clientRoot : root
}

function latestFirst(a: Placed, b: Placed): number {
  return compareText(b.sessionFile.heartbeat, a.sessionFile.heartbeat)
}

/** The session's files in the repository's checkouts, the latest first. A damaged one is left where it is. */
export function filesOfSession(root: string, id: string): Placed[] {
  return inEveryCheckout(root)
    .flatMap((place) => {
      const sessionFile = unlessRefused(() => findSessionFile(place, id))
      return sessionFile ? { root: place, sessionFile } : []
    })
    .sort(latestFirst)
}

/** Only a client's own id means the same session in every checkout, and only hooks bring one. */
export function homeAmong(files: Placed[]): Placed | undefined {
  return files.find(({ sessionFile }) => hasHooks(sessionFile) && !isGuest(sessionFile))
}

/** The open sessions with hooks whose home is another checkout of the repository. */
export function sessionsElsewhere(root: string): SessionFile[] {
  return sessionsByCheckout(root)
    .flatMap((checkout) => (checkout.root === root ? [] : checkout.sessionFiles))
    .filter((sessionFile) => !sessionFile.closed && hasHooks(sessionFile) && !isGuest(sessionFile))
}

/** Of several projects, the one that last heard from the session. `idIn` names the caller's session in a project. */
export function projectOfSession(
  { opened, below }: NearbyProjects,
  idIn: (root: string) => string | undefined,
): ProjectLocation | undefined {
  if (opened.length === 1) return opened[0]
  const heard = [...opened, ...below].flatMap((location) => {
    const id = idIn(location.root)
    const [latest] = id === undefined ? [] : filesOfSession(location.root, id)
    return latest ? { ...latest, location } : []
  })
  return heard.sort(latestFirst)[0]?.location ?? opened[0]
}

function isLinkedWorktree(root: string): boolean {
  const checkout = checkoutOf(root)
  return !!checkout && checkout.gitFolder !== checkout.common
}

/** What a hook saw: the checkout of its client's working folder, and that of the file which its tool edits. */
export interface Sighting {
  clientRoot: string
  editedIn?: string
  bySubagent: boolean
}

/** The checkout that an event belongs to, and whether the session only visits it. */
export function placeFor(home: Placed | undefined, sighting: Sighting): { root: string; isVisit: boolean } {
  const { clientRoot, editedIn, bySubagent } = sighting
  if (!home) return { root: editedIn ?? clientRoot, isVisit: false }
  const { files, notes } = home.sessionFile
  // Work that was done in a worktree is recorded on its branch, also when the client has already gone back.
  const awaitsRecord = files.length + notes.length > 0 && !isLinkedWorktree(clientRoot)
  const root = editedIn ?? (clientRootOf(home) === clientRoot || awaitsRecord ? home.root : clientRoot)
  const reachesOut = root !== clientRoot && isLinkedWorktree(clientRoot)
  return { root, isVisit: root !== home.root && (bySubagent || reachesOut) }
}
