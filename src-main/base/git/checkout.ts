// What git's own files say, for callers that cannot afford a git process. None of them is trusted.
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { isTopOfCheckout } from '../files/places'
import { readBytes } from '../files/read'

export interface Checkout {
  /** The folder that holds `.git`. */
  top: string
  /** Holds this checkout's HEAD. */
  gitFolder: string
  /** Shared by all of the repository's worktrees. In the main checkout it is `gitFolder`. */
  common: string
}

const MAX_BYTES = 4096
const BRANCH = /^(?:ref: )?refs\/heads\/([^\s\p{Cc}~^:?*[\\.][^\s\p{Cc}~^:?*[\\]{0,254})$/u
const COMMIT = /^[\da-f]{40,64}$/
const SHORT_COMMIT_LENGTH = 7

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

/** Undefined for anything but a small, plain file. */
export function readGitFile(folder: string, name: string): string | undefined {
  return orNothing(() => readBytes(join(folder, name), name, MAX_BYTES)?.toString().trim())
}

function realPath(from: string, path: string | undefined): string | undefined {
  return path ? orNothing(() => realpathSync(resolve(from, path))) : undefined
}

/** The checkout that holds `folder`, which is a real path. Undefined without git. */
export function checkoutOf(folder: string): Checkout | undefined {
  let top = folder
  while (!isTopOfCheckout(top)) {
    if (dirname(top) === top) return undefined
    top = dirname(top)
  }
  const gitFolder = realPath(top, /^gitdir: (.+)$/.exec(readGitFile(top, '.git') ?? '')?.[1] ?? '.git')
  if (!gitFolder || readGitFile(gitFolder, 'HEAD') === undefined) return undefined
  const named = realPath(gitFolder, readGitFile(gitFolder, 'commondir'))
  // Any folder can claim to be a worktree. It is one only if the repository names it in return.
  const isLinked = named && dirname(gitFolder) === join(named, 'worktrees') && topOfWorktree(gitFolder) === top
  return { top, gitFolder, common: isLinked ? named : gitFolder }
}

function topOfWorktree(gitFolder: string): string | undefined {
  const pointer = readGitFile(gitFolder, 'gitdir')
  return pointer ? realPath(gitFolder, dirname(pointer)) : undefined
}

/** The git folders of the linked worktrees, with those that have been deleted and not yet pruned. */
export function worktreeFolders({ common }: Checkout): string[] {
  const folder = join(common, 'worktrees')
  return (orNothing(() => (existsSync(folder) ? readdirSync(folder) : [])) ?? []).map((name) => join(folder, name))
}

/** Every checkout of the repository that is on the disk, the main one first. */
export function checkoutsOf(checkout: Checkout): Checkout[] {
  const { common, gitFolder } = checkout
  const main = gitFolder === common ? checkout.top : basename(common) === '.git' && dirname(common)
  return [main, ...worktreeFolders(checkout).map(topOfWorktree)].flatMap((top) => {
    const found = top ? checkoutOf(top) : undefined
    return found?.common === common && found.top === top ? found : []
  })
}

/** The place of `folder` in each checkout of its repository, its own included. Only `folder` without git. */
export function inEveryCheckout(folder: string): string[] {
  const own = checkoutOf(folder)
  if (!own) return [folder]
  const places = checkoutsOf(own).map(({ top }) => join(top, relative(own.top, folder)))
  return places.filter((place) => realPath(place, '.') === place)
}

/**
 * The branch that is checked out or being rebased, or else the short id of a detached HEAD's commit. Both are null
 * without git, and where git keeps its references in a reftable.
 */
export function headOf(folder: string): Record<'branch' | 'commit', string | null> {
  const gitFolder = checkoutOf(folder)?.gitFolder
  const read = (name: string): string => (gitFolder && readGitFile(gitFolder, name)) ?? ''
  const head = read('HEAD')
  const isDetached = COMMIT.test(head)
  const reference = isDetached ? read('rebase-merge/head-name') || read('rebase-apply/head-name') : head
  const branch = BRANCH.exec(reference)?.[1] ?? null
  return { branch, commit: isDetached && !branch ? head.slice(0, SHORT_COMMIT_LENGTH) : null }
}
