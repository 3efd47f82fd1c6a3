// Removing a worktree removes its local state, so its unfinished sessions are also kept in the repository's git folder.
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import { resolveInside } from '../base/files/paths'
import { readBytes } from '../base/files/read'
import { writeAtomically } from '../base/files/write'
import { checkoutOf, checkoutsOf, readGitFile, worktreeFolders, type Checkout } from '../base/git/checkout'
import { shortHash } from '../base/text/hash'
import { SESSIONS_FOLDER } from './local-folder'

/** In a worktree's own git folder, so that a later worktree of the same name and place gets another key. */
const KEY_FILE = 'pk-worktree-key'

function keyOf(gitFolder: string): string | undefined {
  return /^\w+$/.exec(readGitFile(gitFolder, KEY_FILE) ?? '')?.[0]
}

/** One repository can hold several projects. */
function copiesFolder(root: string, { top, common }: Checkout): string {
  return join(common, 'pk-sessions', shortHash(relative(top, root)))
}

/** Without following a link, even one that stays in the git folder. */
function isPlain({ common }: Checkout, path: string): boolean {
  return resolveInside(common, path) === path
}

function sessionNames(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []
  return entries.filter((entry) => entry.isFile() && entry.name.endsWith('.json')).map(({ name }) => name)
}

/** Brings a linked worktree's copies up to date. The caller holds the session lock. Never fails. */
export function copySessions(root: string): void {
  const checkout = checkoutOf(root)
  if (!checkout || checkout.gitFolder === checkout.common) return
  quietly(() => {
    const folder = join(copiesFolder(root, checkout), keyOf(checkout.gitFolder) ?? newKey(checkout))
    if (!isPlain(checkout, folder)) return
    for (const name of new Set([...sessionNames(resolveInside(root, SESSIONS_FOLDER)), ...sessionNames(folder)])) {
      quietly(() => {
        copySession(root, name, join(folder, name))
      })
    }
  })
}

function newKey({ gitFolder }: Checkout): string {
  const key = shortHash(`${gitFolder} ${Date.now()} ${Math.random()}`)
  writeAtomically(join(gitFolder, KEY_FILE), key)
  return key
}

function copySession(root: string, name: string, copy: string): void {
  const bytes = readBytes(resolveInside(root, `${SESSIONS_FOLDER}/${name}`), name)
  const hasNotes = bytes && (JSON.parse(bytes.toString()) as { notes?: unknown[] }).notes?.length
  if (!hasNotes) rmSync(copy, { force: true })
  else if (!readBytes(copy, name)?.equals(bytes)) writeAtomically(copy, bytes)
}

function quietly(work: () => void): void {
  try {
    work()
  } catch {
    // A sandbox makes the git folder read-only. The next call from outside it catches up.
  }
}

/** The absolute paths of the copies whose worktree is gone. */
export function orphanedCopies(root: string): string[] {
  const checkout = checkoutOf(root)
  const folder = checkout && copiesFolder(root, checkout)
  if (!checkout || !folder || !existsSync(folder) || !isPlain(checkout, folder)) return []
  // Listed first, or a worktree that is added meanwhile would count as gone.
  const entries = readdirSync(folder, { withFileTypes: true })
  // A locked worktree may be on a disk that is not mounted.
  const locked = worktreeFolders(checkout).filter((gitFolder) => existsSync(join(gitFolder, 'locked')))
  const inUse = new Set([...checkoutsOf(checkout).map(({ gitFolder }) => gitFolder), ...locked].map(keyOf))
  return entries
    .filter((entry) => entry.isDirectory() && !inUse.has(entry.name))
    .flatMap(({ name: key }) => sessionNames(join(folder, key)).map((name) => join(folder, key, name)))
}

/** Once its notes are recorded. A copy that cannot be removed is recovered again, which adds no second entry. */
export function removeCopy(path: string): void {
  quietly(() => {
    rmSync(path)
  })
}
