import { rmSync } from 'node:fs'
import { toFailure, unlessRefused } from '../../../base/errors'
import { resolveInside } from '../../../base/files/paths'
import { writeAtomically } from '../../../base/files/write'
import { headOf } from '../../../base/git/checkout'
import { writeJson } from '../../../base/text/json'
import { compareText, unique } from '../../../base/text/order'
import { withSessionLock } from '../../../project/changes/lock'
import { pendingRecordPath, readRecord } from '../../../project/changes/record'
import { copySessions, removeCopy } from '../../../project/session-copies'
import { hasHooks } from './hook-state'
import { orphanedSessions } from './other-checkouts'
import { newSessionFile, type SessionFile } from './session-file'
import { findSessionFile, readSessionFiles, sessionFilePath } from './session-files'
import { clientRootOf, filesOfSession, homeAmong, isGuest, placeFor, sessionsElsewhere } from './whereabouts'
import type { Placed, Sighting } from './whereabouts'
import { ownSessions, type CommandCaller } from './whose-session'

const LOCK_WAIT_MS = 400

/** Brings the session to the checkout that a hook's event belongs to, and gives that checkout's root. */
export async function followHook(id: string, sighting: Sighting): Promise<string> {
  const files = filesOfSession(sighting.clientRoot, id)
  const home = homeAmong(files)
  const { root, isVisit } = placeFor(home, sighting)
  if (home && isVisit) {
    if (!files.some((file) => file.root === root)) await openAsGuest(root, home.sessionFile)
  } else if (home || !sighting.bySubagent) {
    await gather(root, id, files, home && sighting.bySubagent ? clientRootOf(home) : sighting.clientRoot)
  }
  return root
}

/**
 * The root that a command about the caller's session acts in. From its client's folder it follows the session. Run
 * in any other checkout, or pointed at one, it brings the session there.
 */
export async function followCommand(
  root: string,
  caller: CommandCaller,
  { isRootGiven, isDryRun }: Record<'isRootGiven' | 'isDryRun', boolean>,
): Promise<string> {
  const own = (sessionFiles: SessionFile[]): SessionFile[] => ownSessions(caller, sessionFiles)
  if (own(readSessionFiles(root).sessionFiles).length > 0) return root
  const [only, another] = own(sessionsElsewhere(root))
  const files = only && !another ? filesOfSession(root, only.id) : []
  const home = homeAmong(files)
  if (!home) return root
  if (isDryRun || (!isRootGiven && clientRootOf(home) === root)) return home.root
  await gather(root, home.sessionFile.id, files, clientRootOf(home))
  return root
}

/** Takes the session back from a worktree that was removed under it, unless it has a file by now. */
export async function takeBack(root: string, id: string): Promise<void> {
  const files = filesOfSession(root, id)
  if (!homeAmong(files)) await gather(root, id, files, root)
}

/** Makes one file at `root` of all that the session has. A hook that was under way during a move can leave a second. */
async function gather(root: string, id: string, files: Placed[], clientRoot: string): Promise<void> {
  const home = homeAmong(files)
  const leaving = files.filter((file) => home && file.root !== root && !isGuest(file.sessionFile))
  const [orphanPath, orphan] = (home ? undefined : orphanOf(root, id)) ?? []
  const isSettled = leaving.length === 0 && !orphan && (home ? clientRootOf(home) : root) === clientRoot
  if (isSettled) return

  const roots = [root, ...leaving.map((file) => file.root)]
  await underLocks(roots, id, () => {
    const found = roots.flatMap((place) => findSessionFile(place, id) ?? [])
    const whole = merged(id, orphan ? [...found, orphan] : found)
    const hooks = { ...whole.hooks, guest: undefined, clientRoot: clientRoot === root ? undefined : clientRoot }
    // Written first, so that a crash leaves two files, which the next hook joins.
    save(root, { ...whole, branch: headOf(root).branch ?? whole.branch, hooks })
    for (const file of leaving) rmSync(resolveInside(file.root, sessionFilePath(id)), { force: true })
    if (orphanPath) removeCopy(orphanPath)
    for (const place of roots) copySessions(place)
  })
}

function orphanOf(root: string, id: string): [path: string, SessionFile] | undefined {
  const orphans = unlessRefused(() => orphanedSessions(root).orphans) ?? []
  return [...orphans].find(([, orphan]) => orphan.id === id && hasHooks(orphan))
}

/** It knows what the agent has been given, and none of the work that is the home's to record. */
async function openAsGuest(root: string, home: SessionFile): Promise<void> {
  await underLocks([root], home.id, () => {
    if (findSessionFile(root, home.id)) return
    const hooks = { ...home.hooks, guest: true, clientRoot: undefined }
    save(root, { ...home, branch: headOf(root).branch, notes: [], files: [], delivered: [], hooks })
  })
}

/** The first to have been opened, among those with hooks, knows the most about the chat. */
function merged(id: string, sessionFiles: SessionFile[]): SessionFile {
  const rank = (one: SessionFile): number => (isGuest(one) ? 1 : hasHooks(one) ? 0 : 2)
  const ranked = sessionFiles.toSorted((a, b) => rank(a) - rank(b) || compareText(a.started, b.started))
  const now = new Date().toISOString()
  const [first = newSessionFile(id, now)] = ranked
  // A note that names no branch was taken on its file's.
  const notes = ranked.flatMap(({ notes, branch }) => notes.map((note) => ({ branch: branch ?? undefined, ...note })))
  return {
    ...first,
    heartbeat: now,
    request: ranked.find(({ request }) => request?.raw === false)?.request ?? first.request,
    notes: [...new Map(notes.map((note) => [`${note.at} ${note.text}`, note])).values()].sort((a, b) =>
      compareText(a.at, b.at),
    ),
    files: unique(ranked.flatMap(({ files }) => files)),
    delivered: unique(ranked.flatMap(({ delivered }) => delivered)),
  }
}

function save(root: string, sessionFile: SessionFile): void {
  writeAtomically(resolveInside(root, sessionFilePath(sessionFile.id)), writeJson(sessionFile))
}

/**
 * Takes the locks in one order, so that two moves cannot wait for each other. Where a file is locked, damaged,
 * unwritable or part of an unfinished change, nothing is moved, and the next hook tries again.
 */
async function underLocks(roots: string[], id: string, work: () => void): Promise<void> {
  const isInChange = (root: string): boolean =>
    !!readRecord(root, pendingRecordPath(root))?.files.some(({ path }) => path === sessionFilePath(id))
  const lock = async ([next, ...rest]: string[]): Promise<void> => {
    if (next !== undefined) await withSessionLock(next, () => lock(rest), LOCK_WAIT_MS)
    else if (!roots.some(isInChange)) work()
  }
  try {
    await lock(roots.toSorted(compareText))
  } catch (error) {
    if (toFailure(error).code === 'internal') throw error
  }
}
