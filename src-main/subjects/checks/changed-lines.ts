import { diffArrays } from 'diff'
import { runGit, splitNul } from '../../base/git/run-git'
import { textsInGit } from './git-texts'
import type { Match } from './report'
import { sourceText, type Texts } from './search'

/** Each file that differs from a commit, with the path that it had there. A new file has none. */
export type ChangedFiles = Map<string, string | undefined>

/** Beyond this a file was rewritten, and all of it counts as new. */
const MAX_EDITED_LINES = 5000

const DIFF = ['diff', '--name-status', '-z', '--find-renames', '--no-ext-diff', '--relative', '--diff-filter=d']

/** Compares the working tree, so uncommitted and untracked files count. */
export async function filesChangedSince(root: string, base: string): Promise<ChangedFiles> {
  const [tracked, untracked] = await Promise.all([
    runGit(root, [...DIFF, base, '--']),
    runGit(root, ['ls-files', '-z', '--others', '--exclude-standard']),
  ])
  return new Map([...splitNul(untracked).map((path) => [path, undefined] as const), ...filesInDiff(tracked)])
}

export async function filesStaged(root: string): Promise<ChangedFiles> {
  return filesInDiff(await runGit(root, [...DIFF, '--cached', '--']))
}

function filesInDiff(diff: string): ChangedFiles {
  const changed: ChangedFiles = new Map()
  const fields = splitNul(diff).values()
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
  texts: Texts,
): Promise<T[]> {
  const kept: T[][] = []
  const byPath = Map.groupBy(matches, (match) => match.path)
  const before = await textsInGit(
    root,
    base,
    [...byPath.keys()].flatMap((path) => changed.get(path) ?? []),
  )
  for (const [path, own] of byPath) {
    if (!changed.has(path)) continue
    const former = changed.get(path)
    const added = former === undefined ? undefined : addedLines(before.get(former), sourceText(texts, path))
    const isNew = ({ line, endLine }: Match): boolean =>
      !added || added.some((range) => range.first <= endLine && range.last >= line)
    kept.push(own.filter(isNew))
  }
  return kept.flat()
}

function addedLines(
  before: string | undefined,
  after: string | undefined,
): { first: number; last: number }[] | undefined {
  const parts = diffArrays(before?.split('\n') ?? [], after?.split('\n') ?? [], { maxEditLength: MAX_EDITED_LINES })
  let seen = 0
  return parts
    ?.filter(({ removed }) => !removed)
    .map(({ added, count }) => ({ added, first: seen + 1, last: (seen += count) }))
    .filter(({ added }) => added)
}
