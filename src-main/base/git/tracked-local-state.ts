import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { LOCAL_FOLDER } from '../files/own-folders'
import { foldersUpFrom } from '../files/places'
import { unlessUnreadable } from '../files/unreadable'
import { findGit, GIT_SETTINGS } from './git-program'

/** By project, until git's index changes: a pull can bring such files at any time. */
const known = new Map<string, { stamp: string; tracked: Set<string> }>()

/** Whether git tracks this project-relative path of the local folder, or the whole folder as a submodule. */
export function isTrackedLocalState(root: string, path: string): boolean {
  const index = unlessUnreadable(() => indexFileOf(root))
  const stats = index ? unlessUnreadable(() => statSync(index, { throwIfNoEntry: false })) : undefined
  if (!index || !stats?.isFile()) return false
  const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`
  let entry = known.get(root)
  if (entry?.stamp !== stamp) known.set(root, (entry = { stamp, tracked: new Set(listTracked(root, index)) }))
  return entry.tracked.has(path.toLowerCase()) || entry.tracked.has(LOCAL_FOLDER)
}

function indexFileOf(root: string): string | undefined {
  for (const folder of foldersUpFrom(root)) {
    const git = join(folder, '.git')
    if (statSync(git, { throwIfNoEntry: false })?.isFile()) {
      return resolve(folder, readFileSync(git, 'utf8').replace('gitdir:', '').trim(), 'index')
    }
    if (existsSync(join(git, 'HEAD'))) return join(git, 'index')
  }
  return undefined
}

/** Starts git only if its index may name the folder, so that an ordinary hook starts no process. */
function listTracked(root: string, index: string): string[] {
  const text = readFileSync(index, 'latin1')
  const isNamed = new RegExp(`\\${LOCAL_FOLDER}[/\0]`, 'i').test(text)
  // Version 4 of the index shortens its paths, and a split index keeps them in another file.
  const hidesPaths =
    text.charCodeAt(7) > 3 || readdirSync(dirname(index)).some((name) => name.startsWith('sharedindex.'))
  if (!isNamed && !hidesPaths) return []
  const git = findGit(root)
  const args = [...GIT_SETTINGS, '--no-literal-pathspecs', 'ls-files', '-z', '--', `:(icase)${LOCAL_FOLDER}`]
  const how = { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 60_000, windowsHide: true } as const
  const listing = git ? process.getBuiltinModule('node:child_process').spawnSync(git, args, how) : undefined
  if (listing?.status === 0) return listing.stdout.toLowerCase().split('\0')
  // Git cannot say which files they are, so none is trusted.
  return isNamed ? [LOCAL_FOLDER] : []
}
