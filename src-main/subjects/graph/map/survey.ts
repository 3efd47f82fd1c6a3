import { MEMORY_FOLDER } from '../../../base/files/own-folders'
import { isUnderPrefix } from '../../../base/relative-paths'
import { sourceFiles } from '../../../project/evidence/source-files'
import type { Project } from '../../../project/project'
import { recentWork } from '../../rules/backtest'
import { pathFinder } from '../../rules/backtest-paths'
import { placedRules, type PlacedRule } from '../placed-rules'

export interface MapRule extends Pick<PlacedRule, 'id' | 'type' | 'title'> {
  /** It covers so much of the project that it tells no part from another. */
  broad: boolean
}

export interface MapFile {
  path: string
  /** The recent commits that changed it. */
  changes: number
  /** Its share of the map. */
  weight: number
  /** Places in the survey's `rules`. */
  rules: number[]
}

export interface Survey {
  files: MapFile[]
  rules: MapRule[]
  commits: number
}

/** The part of the map that goes by files and not by changes, so that quiet code is still to be found. */
const QUIET_SHARE = 0.1
const BROAD_SHARE = 1 / 3
/** In a project this small, every rule covers a large share. */
const FEW_FILES = 20

/** Each file of the project, with how often it changes and the rules that speak of it. */
export async function survey(project: Project): Promise<Survey> {
  const [listed, commits, placed] = await Promise.all([
    sourceFiles(project, 'recent'),
    recentWork(project, 'paths'),
    placedRules(project),
  ])
  const paths = listed.filter((path) => ![project.vaultFolder, MEMORY_FOLDER].some((own) => isUnderPrefix(path, own)))
  const files = new Map(paths.map((path): [string, MapFile] => [path, { path, changes: 0, weight: 0, rules: [] }]))
  let changes = 0
  for (const file of commits.flatMap(({ paths }) => paths.flatMap((path) => files.get(path) ?? []))) {
    file.changes++
    changes++
  }
  const quiet = changes > 0 ? QUIET_SHARE : 1
  for (const file of files.values()) file.weight = quiet / files.size + ((1 - quiet) * file.changes) / (changes || 1)

  const covered = pathFinder(paths)
  const rules: MapRule[] = []
  for (const { id, type, title, patterns, applies, cited } of placed) {
    const named = new Set([
      ...[...new Set(patterns.flatMap(covered))].filter(applies),
      ...cited.flatMap((path) => (files.has(path) ? path : covered(path))),
    ])
    const reached = [...named].flatMap((path) => files.get(path) ?? [])
    if (reached.length === 0) continue
    for (const file of reached) file.rules.push(rules.length)
    rules.push({ id, type, title, broad: files.size > FEW_FILES && reached.length > BROAD_SHARE * files.size })
  }
  return { files: [...files.values()], rules, commits: commits.length }
}
