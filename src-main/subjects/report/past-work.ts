import type { CommitChanges } from '../../base/git/commit-changes'
import { pathFilter } from '../../base/globs'
import { unique } from '../../base/text/order'
import type { Project } from '../../project/project'
import { checkableFiles } from '../checks/prepare'
import { sourceText } from '../checks/search'
import { backtestOn, recentWork, type Backtest } from '../rules/backtest'
import { pathFollower } from '../rules/moved-paths'
import type { Rule } from '../rules/rule'
import { citedFiles, scopeOfRule } from '../rules/rule-terms'
import type { Triggers } from '../rules/triggers'

/** What rules are tried on. Without a history each of today's files stands for a commit, named by its path. */
export interface PastWork {
  basis: 'commits' | 'files'
  commits: CommitChanges[]
}

export interface Tested extends Backtest {
  /** The triggers as they were tried, with the folders that their paths were renamed to. */
  followed: Triggers
  cites: string[]
}

const MAX_CHARACTERS = 32_000_000

export async function pastWork(project: Project): Promise<PastWork> {
  const commits = await recentWork(project, 'lines')
  if (commits.length > 0) return { basis: 'commits', commits }
  let size = 0
  const files = (await checkableFiles(project, 'recent')).map((path): CommitChanges => {
    const text = size < MAX_CHARACTERS ? sourceText(project.root, path) : undefined
    size += text?.length ?? 0
    return { commit: path, paths: [path], lines: text === undefined ? undefined : new Map([[path, text]]) }
  })
  return { basis: 'files', commits: files }
}

/** The back-test of each rule with these triggers, and of the files that a note cites. */
export async function testOn(
  { root }: Project,
  { commits }: PastWork,
  rules: { rule: Rule; triggers: Triggers }[],
): Promise<Tested[]> {
  const follow = await pathFollower(
    root,
    rules.flatMap(({ triggers }) => triggers.paths),
  )
  const scoped = rules.map(({ rule, triggers }) => ({
    rule,
    triggers: { ...triggers, paths: follow(triggers.paths) },
    scope: scopeOfRule(rule),
  }))
  const tests = backtestOn(commits, scoped)
  const touching = Map.groupBy(
    commits.flatMap(({ paths }, age) => paths.map((path) => ({ path, age }))),
    ({ path }) => path,
  )
  const ages = new Map(commits.map(({ commit }, age) => [commit, age]))
  return scoped.map(({ rule, triggers: followed, scope }, n): Tested => {
    const tested = tests[n] ?? { tried: 0, commits: [], triggers: [] }
    const cites = rule.kind === 'note' ? citedFiles(rule.note).filter(pathFilter(scope)) : []
    if (cites.length === 0) return { ...tested, followed, cites }
    const citing = cites.flatMap((path) => touching.get(path) ?? []).map(({ age }) => age)
    const all = unique([...citing, ...tested.commits.flatMap((commit) => ages.get(commit) ?? [])]).sort((a, b) => a - b)
    const fired = all.flatMap((age) => commits[age]?.commit ?? [])
    return { tried: commits.length, commits: fired, triggers: tested.triggers, followed, cites }
  })
}
