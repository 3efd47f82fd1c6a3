import { existsSync } from 'node:fs'
import { isAbsolute, join, relative } from 'node:path'
import { readDiff, type Diff } from '../../base/diff/read-diff'
import { checkoutOf } from '../../base/git/checkout'
import { collapsePath } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import type { TouchedFile } from './fire'

const MAX_WARNINGS = 10

/** A diff from anywhere, with paths from the project root. One that lies outside the project is null. */
export function diffInProject(root: string, text: string): Diff {
  const { files, problems } = readDiff(text)
  const top = checkoutOf(root)?.top ?? root
  const inProject = (path: string | null): string | null => {
    if (!path) return null
    if (isAbsolute(path)) return collapsePath(relative(root, path)) || null
    // `git diff --relative` and `diff -u` name files from the project's own folder.
    const isRelative = top !== root && !existsSync(join(top, path)) && existsSync(join(root, path))
    return collapsePath(isRelative ? path : relative(root, join(top, path))) || null
  }
  return {
    files: files.map((file) => ({ ...file, oldPath: inProject(file.oldPath), newPath: inProject(file.newPath) })),
    problems,
  }
}

/** A renamed file counts under both names. */
export function touchedBy({ files }: Diff): TouchedFile[] {
  return files.flatMap(({ oldPath, newPath, added, removed }) => {
    const changed = [...added, ...removed].join('\n')
    return unique([newPath, oldPath]).flatMap((path) => (path ? [{ path, changed }] : []))
  })
}

export function diffWarnings({ problems }: Diff): string[] {
  return [
    ...problems.slice(0, MAX_WARNINGS).map((problem) => `The diff is malformed. ${problem}`),
    ...(problems.length > MAX_WARNINGS ? [`The diff has ${problems.length} faults in all.`] : []),
  ]
}
