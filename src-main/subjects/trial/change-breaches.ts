import { applyPatch, parsePatch, reversePatch } from 'diff'
import type { FileDiff } from '../../base/diff/read-diff'
import { headCommit } from '../../base/git/repository'
import { toLf } from '../../base/text/positions'
import type { Project } from '../../project/project'
import type { CheckedRule } from '../checks/checked-rules'
import { textsInGit } from '../checks/git-texts'
import type { Change } from '../checks/read-change'
import { checkedAmong, textsOnDisk } from '../hooks/checked-files'
import { breachesBetween, type Versions } from '../hooks/edit-breaches'
import type { KeyedBreach } from '../hooks/enforcement-state'

/** What a change newly breaks. `pasted` is its diff, unless it came from git. */
export async function breachesOfChange(
  project: Project,
  rules: CheckedRule[],
  { files, commit }: Change,
  pasted?: string,
): Promise<KeyedBreach[]> {
  const { root } = project
  const checked = (side: 'oldPath' | 'newPath'): string[] =>
    checkedAmong(
      project,
      rules,
      files.flatMap((file) => file[side] ?? []),
    )
  const [olds, news] = [checked('oldPath'), checked('newPath')]
  if (news.length === 0) return []
  if (pasted?.trim()) {
    const concerned = files.filter(({ oldPath, newPath }) =>
      newPath ? news.includes(newPath) : olds.includes(oldPath ?? ''),
    )
    return breachesBetween(project, rules, pastedVersions(project, concerned, pasted))
  }
  const base = commit ? `${commit.commit}^` : await headCommit(root)
  const before = base ? await textsInGit(root, base, olds) : new Map<string, string>()
  const after = commit ? await textsInGit(root, commit.commit, news) : textsOnDisk(project, news)
  return breachesBetween(project, rules, { before, after, inParts: new Set() })
}

/** Whole files where the diff fits the disk, whether or not it has been applied. Otherwise only its own lines. */
function pastedVersions(project: Project, files: FileDiff[], diff: string): Versions {
  const versions: Versions = { before: new Map(), after: new Map(), inParts: new Set() }
  const patches = patchesIn(diff)
  for (const [path, parts] of Map.groupBy(files, ({ oldPath, newPath }) => newPath ?? oldPath ?? '')) {
    const own = patches.filter(({ newFileName = '' }) => `/${newFileName}`.endsWith(`/${path}`))
    const isNew = parts.length === 1 && parts[0]?.oldPath === null
    const onDisk = textsOnDisk(project, [path]).get(path)
    const [patch] = own
    const whole = !isNew && patch && own.length === 1 && onDisk !== undefined ? fitted(patch, onDisk) : undefined
    if (!whole && !isNew) versions.inParts.add(path)
    versions.before.set(path, whole?.before ?? parts.flatMap(({ removed }) => removed).join('\n'))
    versions.after.set(path, whole?.after ?? parts.flatMap(({ added }) => added).join('\n'))
  }
  return versions
}

type Patch = ReturnType<typeof parsePatch>[number]

function fitted(patch: Patch, text: string): { before: string; after: string } | undefined {
  const after = applyPatch(text, patch)
  if (after !== false) return { before: text, after }
  const before = applyPatch(text, reversePatch(patch))
  return before === false ? undefined : { before, after: text }
}

function patchesIn(diff: string): Patch[] {
  try {
    return parsePatch(toLf(diff))
  } catch {
    // `readDiff` has named the fault, and read what it could.
    return []
  }
}
