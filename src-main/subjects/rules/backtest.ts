import { MEMORY_FOLDER } from '../../base/files/own-folders'
import { changedLines, changedPaths, type CommitChanges } from '../../base/git/commit-changes'
import { headCommit } from '../../base/git/repository'
import { withoutExclusions, pathFilter } from '../../base/globs'
import { unique } from '../../base/text/order'
import type { Project } from '../../project/project'
import { literalFinder } from './backtest-literals'
import { pathFinder } from './backtest-paths'
import type { Triggers } from './triggers'

export interface ScopedTriggers {
  triggers: Triggers
  scope: string[]
}

/** How `firedByFiles` would have answered for recent commits. */
export interface Backtest {
  /** How many commits were tried. None for triggers that no edit fires. */
  tried: number
  /** Those on which it fires, newest first. */
  commits: string[]
  /** Each `code` string, or each of the `paths` where they fire alone. The busiest comes first. */
  triggers: { kind: 'code' | 'path'; text: string; commits: string[] }[]
}

type Place = Pick<Project, 'root' | 'vaultFolder'>

/** Someone who edits a trigger asks at every keystroke. It may be tens of megabytes, so it is let go after a pause. */
let lastRead: { key: string; commits: Promise<CommitChanges[]>; expiry: NodeJS.Timeout } | undefined
const KEPT_MS = 10 * 60_000

/** The project's recent commits without what pk writes. Reading their lines takes most of the time. */
export async function recentWork({ root, vaultFolder }: Place, depth: 'paths' | 'lines'): Promise<CommitChanges[]> {
  const leftOut = [vaultFolder, MEMORY_FOLDER]
  if (depth === 'paths') return changedPaths(root, leftOut)
  const key = JSON.stringify([root, vaultFolder, await headCommit(root)])
  if (lastRead?.key !== key) {
    clearTimeout(lastRead?.expiry)
    const expiry = setTimeout(() => (lastRead = undefined), KEPT_MS).unref()
    lastRead = { key, commits: changedLines(root, leftOut), expiry }
  }
  lastRead.expiry.refresh()
  return lastRead.commits
}

/** One answer for each rule, in their order. Git is asked only for what their triggers need. */
export async function backtest(project: Place, rules: ScopedTriggers[]): Promise<Backtest[]> {
  const kinds = rules.map(({ triggers }) => firingKind(triggers))
  const commits = kinds.some(Boolean) ? await recentWork(project, kinds.includes('code') ? 'lines' : 'paths') : []
  return backtestOn(commits, rules)
}

function firingKind({ paths, code, requests }: Triggers): 'code' | 'path' | undefined {
  return code.length > 0 ? 'code' : paths.length > 0 && requests.length === 0 ? 'path' : undefined
}

export function backtestOn(commits: CommitChanges[], rules: ScopedTriggers[]): Backtest[] {
  const touching = Map.groupBy(
    commits.flatMap(({ paths }, age) => paths.map((path) => ({ path, age }))),
    ({ path }) => path,
  )
  const covered = pathFinder([...touching.keys()])
  const holding = editsByLiteral(commits, unique(rules.flatMap(({ triggers }) => triggers.code)))
  const withLines = commits.filter(({ lines }) => lines).length
  const named = (edits: Edit[]): string[] =>
    unique(edits.map(({ age }) => age))
      .sort((a, b) => a - b)
      .flatMap((age) => commits[age]?.commit ?? [])

  return rules.map(({ triggers, scope }): Backtest => {
    const kind = firingKind(triggers)
    if (!kind) return { tried: 0, commits: [], triggers: [] }
    const [inScope, inPaths] = [pathFilter(scope), pathFilter(triggers.paths)]
    const verdicts = new Map<string, boolean>()
    const isConcerned = ({ path }: Edit): boolean => {
      if (!verdicts.has(path)) verdicts.set(path, inScope(path) && inPaths(path))
      return verdicts.get(path) === true
    }
    const included = withoutExclusions(triggers.paths)
    const texts = kind === 'code' ? triggers.code : included.length > 0 ? included : triggers.paths
    const fired = texts.map((text) => {
      const edits = kind === 'code' ? holding.get(text) : covered(text).flatMap((path) => touching.get(path) ?? [])
      return { text, edits: edits?.filter(isConcerned) ?? [] }
    })
    return {
      tried: kind === 'code' ? withLines : commits.length,
      commits: named(fired.flatMap(({ edits }) => edits)),
      triggers: fired
        .map(({ text, edits }) => ({ kind, text, commits: named(edits) }))
        .sort((a, b) => b.commits.length - a.commits.length),
    }
  })
}

/** One file of one commit, which is named by its place in the list. */
interface Edit {
  path: string
  age: number
}

function editsByLiteral(commits: CommitChanges[], literals: string[]): Map<string, Edit[]> {
  const edits = new Map(literals.map((literal): [string, Edit[]] => [literal, []]))
  const find = literalFinder(literals)
  for (const [age, { lines = [] }] of commits.entries())
    for (const [path, changed] of lines) for (const literal of find(changed)) edits.get(literal)?.push({ path, age })
  return edits
}
