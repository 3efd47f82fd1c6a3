import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { checkoutOf } from '../../base/git/checkout'
import { splitNul, tryGit } from '../../base/git/run-git'
import { fixedPart } from '../../base/fixed-part'
import { collapsePath, foldersAbove, isUnderPrefix } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import { isSameValue } from '../../base/text/same-value'
import { JsonCache } from '../../project/index/json-cache'
import { areUnchanged, currentStamp, type Stamps } from '../../project/index/stamp'

/** Adds to a list of patterns what they have become. The old ones stay, for a diff that still names the old place. */
export type PathFollower = (patterns: string[]) => string[]

interface Kept {
  /** Of git's own files. While these hold, git need not be run at all. */
  stamps: Stamps
  head: string
  /** The files that were added or removed since `head`. */
  uncommitted: string[]
  /** Empty where git saw no rename. */
  destinations: [gone: string, to: string][]
}

const GIT_FILES = ['HEAD', 'index', 'logs/HEAD']
const MAX_RENAMES_IN_A_ROW = 8

/**
 * Follows the folders and files that git saw renamed. Git is asked only about those of `patterns` that are gone. With
 * `defer` it is not asked at all: earlier answers stand, and `defer` is called if they may be out of date.
 */
export async function pathFollower(root: string, patterns: string[], defer?: () => void): Promise<PathFollower> {
  const gone = unique(patterns.map(fixedPart)).filter((path) => path && !existsSync(join(root, path)))
  const moves = gone.length > 0 ? await destinationsOf(root, gone, defer) : new Map<string, string>()
  const moved = (pattern: string): string[] => {
    const [from, sign] = [fixedPart(pattern), pattern.startsWith('!') ? '!' : '']
    const to = moves.get(from)
    return to ? [sign + to + (collapsePath(pattern.slice(sign.length)) ?? '').slice(from.length)] : []
  }
  return (list) => (moves.size > 0 ? unique([...list, ...list.flatMap(moved)]) : list)
}

async function destinationsOf(root: string, gone: string[], defer?: () => void): Promise<Map<string, string>> {
  const gitFolder = checkoutOf(root)?.gitFolder
  if (!gitFolder) return new Map()
  const cache = new JsonCache<Kept>(root, 'moved-paths')
  const kept = cache.read()
  let known = new Map(kept?.destinations)
  const isStale = !kept || !areUnchanged(gitFolder, kept.stamps) || !gone.every((path) => known.has(path))
  if (isStale && defer) defer()
  else if (isStale) {
    const stamps = GIT_FILES.map((name): Stamps[number] => [name, currentStamp(gitFolder, name)])
    const { touched, ...state } = await changesSince(root, kept)
    // Searching the history is slow, so an answer stands until files come or go where it looked.
    const isTouched = (path: string): boolean =>
      touched?.some((file) => isUnderPrefix(file, outermostGone(root, path))) ?? true
    known = new Map(
      [...known].filter(([path, to]) => !isTouched(path) && !(to && !existsSync(join(root, to)) && isTouched(to))),
    )
    for (const [path, to] of await askGit(
      root,
      gone.filter((path) => !known.has(path)),
    ))
      known.set(path, to)
    cache.write({ stamps, ...state, destinations: [...known] })
  }
  return new Map(gone.map((path) => [path, known.get(path) ?? ''] as const).filter(([, to]) => to))
}

function outermostGone(root: string, path: string): string {
  return foldersAbove(path).find((folder) => !existsSync(join(root, folder))) ?? path
}

/** `touched` are the files that came or went since `kept`. It is undefined if git cannot tell. */
async function changesSince(
  root: string,
  kept: Kept | undefined,
): Promise<Pick<Kept, 'head' | 'uncommitted'> & { touched?: string[] }> {
  const names = ['-z', '--relative', '--no-ext-diff', '--name-only', '--no-renames', '--diff-filter=AD']
  const [head = '', changed = '', log] = await Promise.all([
    tryGit(root, ['rev-parse', '--verify', 'HEAD']),
    tryGit(root, ['diff', ...names, 'HEAD', '--']),
    kept?.head
      ? tryGit(root, ['log', '--format=', '--no-show-signature', ...names, `${kept.head}...HEAD`, '--'])
      : undefined,
  ])
  const [uncommitted, before] = [splitNul(changed), kept?.uncommitted ?? []]
  const pending = isSameValue(uncommitted, before) ? [] : [...uncommitted, ...before]
  return { head: head.trim(), uncommitted, touched: log === undefined ? undefined : [...splitNul(log), ...pending] }
}

async function askGit(root: string, gone: string[]): Promise<Map<string, string>> {
  const found = new Map<string, string>()
  if (gone.length === 0) return found
  const departures = await (await import('../../base/git/departures')).Departures.of(root)
  const isGone = (path: string): boolean => !existsSync(join(root, path))
  /** A folder that git never tracked, such as `old/dist`, went where the folder above it did. */
  const next = async (path: string): Promise<string> => {
    for (const from of [path, ...foldersAbove(path).filter(isGone).reverse()]) {
      const to = await departures.destinationOf(from)
      if (to) return to + path.slice(from.length)
    }
    return path
  }
  for (const path of gone) {
    let now = path
    for (let n = 0, before = ''; n < MAX_RENAMES_IN_A_ROW && now !== before && isGone(now); n++) {
      before = now
      now = await next(now)
    }
    found.set(path, now === path ? '' : now)
  }
  return found
}
