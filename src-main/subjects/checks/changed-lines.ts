import { diffArrays } from 'diff'
import { resolveInside } from '../../base/files/paths'
import { readBytes } from '../../base/files/read'
import { runGit, splitNul } from '../../base/git/run-git'
import type { Match } from './report'
import { textOfSource } from './search'

/** Each file that differs from a commit, with the path that it had there. A new file has none. */
export type ChangedFiles = Map<string, string | undefined>

/** Beyond this a file was rewritten, and all of it counts as new. */
const MAX_EDITED_LINES = 5000

/** Compares the working tree, so uncommitted and untracked files count. */
export async function filesChangedSince(root: string, base: string): Promise<ChangedFiles> {
  const diff = ['diff', '--name-status', '-z', '--find-renames', '--no-ext-diff', '--relative', '--diff-filter=d']
  const [tracked, untracked] = await Promise.all([
    runGit(root, [...diff, base, '--']),
    runGit(root, ['ls-files', '-z', '--others', '--exclude-standard']),
  ])
  const changed: ChangedFiles = new Map(splitNul(untracked).map((path) => [path, undefined]))
  const fields = splitNul(tracked).values()
  for (const status of fields) {
    const former = fields.next().value ?? ''
    const path = status.startsWith('R') ? (fields.next().value ?? '') : former
    changed.set(path, status === 'A' ? undefined : former)
  }
  return changed
}

/** The matches that touch a line which `base` lacks. Other line endings, or a renamed file, make nothing new. */
export async function onChangedLines<T extends Match>(
  root: string,
  base: string,
  changed: ChangedFiles,
  matches: T[],
): Promise<T[]> {
  const kept: T[][] = []
  for (const [path, own] of Map.groupBy(matches, (match) => match.path)) {
    if (!changed.has(path)) continue
    const former = changed.get(path)
    const added = former === undefined ? undefined : await addedLines(root, `${base}:./${former}`, path)
    const isNew = ({ line, endLine }: Match): boolean =>
      !added || added.some((range) => range.first <= endLine && range.last >= line)
    kept.push(own.filter(isNew))
  }
  return kept.flat()
}

async function addedLines(
  root: string,
  formerBlob: string,
  path: string,
): Promise<{ first: number; last: number }[] | undefined> {
  const linesOf = (bytes: Uint8Array | undefined): string[] => (bytes && textOfSource(bytes))?.split('\n') ?? []
  const before = Buffer.from(await runGit(root, ['cat-file', 'blob', formerBlob], { encoding: 'latin1' }), 'latin1')
  const after = readBytes(resolveInside(root, path), path)
  const parts = diffArrays(linesOf(before), linesOf(after), { maxEditLength: MAX_EDITED_LINES })
  let seen = 0
  return parts
    ?.filter(({ removed }) => !removed)
    .map(({ added, count }) => ({ added, first: seen + 1, last: (seen += count) }))
    .filter(({ added }) => added)
}
