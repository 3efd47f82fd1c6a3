// What git knows of the memory files on each branch.
import type { Branches } from '../../../base/git/default-branch'
import { prefixOf } from '../../../base/git/repository'
import { splitNul, tryGit } from '../../../base/git/run-git'
import { PENDING_FOLDER } from '../files'

const LOG = ['log', '--no-show-signature', '--no-renames', '--no-merges', '--relative']
const MOST_FILES = 200

/** Those of `paths` that this checkout changed since it left the default branch. What a merge brought is not counted. */
export async function changedOnBranch(root: string, { defaultRefs }: Branches, paths: string[]): Promise<Set<string>> {
  const range = ['--first-parent', 'HEAD', '--not', ...defaultRefs]
  const [committed = '', status = '', prefix] = await Promise.all([
    tryGit(root, [...LOG, '--format=', '--name-only', '-z', ...range, '--', ...paths]),
    tryGit(root, ['status', '--porcelain', '--no-renames', '--untracked-files=all', '-z', '--', ...paths]),
    prefixOf(root),
  ])
  return new Set([...splitNul(committed), ...splitNul(status).map((row) => row.slice('XY '.length + prefix.length))])
}

/** When the branch was cut from another, in ISO form. Undefined if it came from a remote, or git has forgotten. */
export async function cutAt(root: string, branch: string): Promise<string | undefined> {
  const log = await tryGit(root, [
    'log',
    '--no-show-signature',
    '-g',
    '--date=unix',
    '--format=%gd %gs',
    `refs/heads/${branch}`,
    '--',
  ])
  const [, seconds, source] = /@\{(\d+)\} branch: Created from (.+)\n$/.exec(log ?? '') ?? []
  return source && !source.endsWith(`/${branch}`) ? new Date(Number(seconds) * 1000).toISOString() : undefined
}

export interface CommittedFile {
  path: string
  text: string
  /** The local branch that holds it. */
  branch: string
}

/** The newest pending files that `refs` have gained since a time, and that neither HEAD nor `without` has. */
export async function pendingOn(
  root: string,
  refs: string[],
  without: string[],
  since: Date,
): Promise<CommittedFile[]> {
  if (refs.length === 0) return []
  const input = [...refs, ...['HEAD', ...without].map((ref) => `^${ref}`), ''].join('\n')
  const options = ['--format=%S', '--raw', '--no-abbrev', '-z', '--diff-filter=AM', `--since=${since.toISOString()}`]
  const log = (await tryGit(root, [...LOG, ...options, '--stdin', '--', PENDING_FOLDER], { input })) ?? ''
  const found: (Omit<CommittedFile, 'text'> & { id: string })[] = []
  let branch = ''
  for (const [, ref, id, path] of log.matchAll(/refs\/(?:heads\/)?([^\0]+)\0|:\d+ \d+ \w+ (\w+) \w\0([^\0]+)\0/g)) {
    if (id && path) found.push({ id, path, branch })
    else branch = ref ?? ''
  }
  const newest = found.slice(0, MOST_FILES)
  const texts = await readBlobs(
    root,
    newest.map(({ id }) => id),
  )
  return newest.map(({ path, branch }, n) => ({ path, branch, text: texts[n] ?? '' }))
}

/** Empty text for a name that stands for no file. */
export async function readBlobs(root: string, names: string[]): Promise<string[]> {
  if (names.length === 0) return []
  const input = `${names.join('\n')}\n`
  const output = (await tryGit(root, ['cat-file', '--batch'], { input, encoding: 'latin1' })) ?? ''
  let at = 0
  return names.map(() => {
    const start = output.indexOf('\n', at) + 1
    const size = /^\w+ \w+ (\d+)\n$/.exec(output.slice(at, start))?.[1]
    at = size ? start + Number(size) + 1 : start
    return size ? Buffer.from(output.slice(start, at - 1), 'latin1').toString() : ''
  })
}
