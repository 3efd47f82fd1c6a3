import { pathFilter } from '../../base/globs'
import { foldersAbove } from '../../base/relative-paths'
import { compareText, unique } from '../../base/text/order'
import { listSourceFiles } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { recentWork } from '../rules/backtest'

/** Enough of a project for someone who cannot look at it to name real paths. */
export interface Layout {
  /** How many recent commits were read. `changes` counts those that touched a folder or file. */
  commits: number
  folders: { path: string; kinds: string[]; changes: number }[]
  /** Those that change most, and those at the top. */
  files: { path: string; changes: number }[]
}

/** For a whole batch. Each scope gets its share, and never under the least. */
const FOLDERS = { all: 60, least: 8 }
const FILES = { all: 15, least: 3 }
const TOP_FILES = 30
const KINDS = 4

export async function layoutFor(project: Project, batch: { scope: string[] }[]): Promise<Layout> {
  if (batch.length === 0) return { commits: 0, folders: [], files: [] }
  const [files, commits] = await Promise.all([listSourceFiles(project), recentWork(project, 'paths')])
  const changes = tally(commits.flatMap(({ paths }) => unique([...paths, ...paths.flatMap(foldersAbove)])))
  const changesOf = (path: string): number => changes.get(path) ?? 0

  const kindsIn = new Map<string, string[]>()
  const shownFiles = first(TOP_FILES, files.filter(isAtTop), changesOf)
  for (const same of Map.groupBy(batch, ({ scope }) => scope.join('\n')).values()) {
    const quota = ({ all, least }: typeof FILES): number => Math.max(least, (all * same.length) / batch.length)
    const own = files.filter(pathFilter(same[0]?.scope ?? []))
    const contents = byFolder(own)
    // Size decides where there is no history, and the top of the project is always shown.
    const weightOf = (folder: string): number =>
      changesOf(folder) + Math.log2(contents.get(folder)?.length ?? 1) + (isAtTop(folder) ? commits.length / 10 : 0)
    for (const folder of first(quota(FOLDERS), [...contents.keys()], weightOf))
      kindsIn.set(folder, unique([...(kindsIn.get(folder) ?? []), ...kindsOf(contents.get(folder) ?? [])]))
    const busy = own.filter((path) => changesOf(path) > 0 && !isAtTop(path))
    shownFiles.push(...first(quota(FILES), busy, changesOf))
  }
  return {
    commits: commits.length,
    folders: [...kindsIn]
      .sort(([a], [b]) => compareText(`${a}/`, `${b}/`))
      .map(([path, kinds]) => ({ path, kinds, changes: changesOf(path) })),
    files: unique(shownFiles)
      .sort(compareText)
      .map((path) => ({ path, changes: changesOf(path) })),
  }
}

function isAtTop(path: string): boolean {
  return !path.includes('/')
}

/** The files at any depth under each folder. A folder that only holds one other is left out. */
function byFolder(files: string[]): Map<string, string[]> {
  const contents = new Map<string, string[]>()
  for (const path of files) {
    for (const folder of foldersAbove(path)) {
      if (!contents.has(folder)) contents.set(folder, [])
      contents.get(folder)?.push(path)
    }
  }
  const passedThrough = [...contents].flatMap(([folder, own]) => {
    const parent = foldersAbove(folder).at(-1) ?? ''
    return contents.get(parent)?.length === own.length ? [parent] : []
  })
  for (const folder of passedThrough) contents.delete(folder)
  return contents
}

/** The commonest endings, among them those that mark tests, such as `.test.ts` and `_test.go`. */
function kindsOf(files: string[]): string[] {
  const counts = tally(files.flatMap((path) => /(?<=[^/])(?:[._](?:test|spec))?\.\w+$/.exec(path)?.[0] ?? []))
  const common = [...counts].filter(([, amount]) => amount >= files.length / 20).map(([kind]) => kind)
  return first(KINDS, common, (kind) => counts.get(kind) ?? 0)
}

function tally(names: string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  return counts
}

function first(amount: number, names: string[], weightOf: (name: string) => number): string[] {
  return names.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, amount)
}
