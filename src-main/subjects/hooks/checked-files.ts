import { splitNul, tryGit } from '../../base/git/run-git'
import type { ProjectPlace } from '../../project/locate'
import { filesConcerned } from '../checks/breaches'
import type { HeldRule } from '../checks/held-rule'
import { isCheckable } from '../checks/few-files'
import type { Match } from '../checks/report'
import { sourceText } from '../checks/search'

/** What checks may take of a hook's time, in one search. */
export const CHECK_MS = 1000

/** The paths that one of the rules' checks looks at. Touches neither the disk nor git. */
export function checkedAmong(project: ProjectPlace, rules: HeldRule[], paths: string[]): string[] {
  const own = paths.filter((path) => isCheckable(project, path))
  return filesConcerned(rules, own)
}

/** Without the files that are absent, binary or too large. */
export function textsOnDisk({ root }: ProjectPlace, paths: string[]): Map<string, string> {
  return new Map(
    paths.flatMap((path) => {
      const text = sourceText(root, path)
      return text === undefined ? [] : [[path, text]]
    }),
  )
}

/** Also for files that do not exist yet. */
export async function unlessIgnored<T extends Match>({ root }: ProjectPlace, matches: T[]): Promise<T[]> {
  if (matches.length === 0) return matches
  // Git lists `.` too when an outer repository ignores the whole project, whose files then still count.
  const input = ['.', ...new Set(matches.map(({ path }) => `./${path}`))].join('\0')
  const ignored = splitNul((await tryGit(root, ['check-ignore', '-z', '--stdin'], { input })) ?? '')
  return ignored.includes('.') ? matches : matches.filter(({ path }) => !ignored.includes(`./${path}`))
}
