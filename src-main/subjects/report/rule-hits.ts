import type { CommitChanges } from '../../base/git/commit-changes'
import { describeCommits, type CommitLine } from '../../base/git/commit-lines'
import { pathFilter, type PathTest } from '../../base/globs'
import { oneLine } from '../../base/text/excerpt'
import { unique } from '../../base/text/order'
import type { Check } from '../../notes/schema'
import type { Project } from '../../project/project'
import { ruleOfPassage } from '../checks/checked-rules'
import { isFault } from '../checks/compile'
import { isCheckable, prepareForFew } from '../checks/few-files'
import { runSearches } from '../checks/search'
import type { Context } from '../define'
import { requireRule } from '../rules/find-rule'
import { firedByFiles } from '../rules/fire'
import { globProblem } from '../rules/glob-problem'
import { scopeOfRule } from '../rules/rule-terms'
import { rulebookOf } from '../rules/rulebook'
import { noTriggers, type Triggers } from '../rules/triggers'
import { pastWork, testOn, type PastWork } from './past-work'
import type { Reach } from './rule-reach'

/** `text` is empty where the path alone is the cause. */
export interface HitLine {
  path: string
  text: string
}

export interface Hits extends Reach, Pick<PastWork, 'basis'> {
  /** The newest of those that fired, each with the first of its `total` lines. No commit where the basis is files. */
  listed: { commit: CommitLine | null; lines: HitLine[]; total: number }[]
}

export interface TriggerHits extends Hits {
  triggers: { text: string; fired: number }[]
  problems: string[]
}

const MAX_COMMITS = 20
const MAX_LINES = 3
const LINE_LENGTH = 160
const LEAD = 40
/** The next keystroke's answer waits for this one. */
const CHECK_MS = 3000

/** What a rule would hit with these triggers in place of its own. */
export async function triggerHits(
  { project }: Context,
  { id, ...stated }: { id: string } & Pick<Triggers, 'paths' | 'code' | 'requests'>,
): Promise<TriggerHits> {
  const rule = requireRule(project, await rulebookOf(project), id)
  const past = await pastWork(project)
  const [tested] = await testOn(project, past, [{ rule, triggers: { ...noTriggers(), ...stated } }])
  const { tried = 0, commits = [], triggers = [], followed = noTriggers(), cites = [] } = tested ?? {}
  const scope = scopeOfRule(rule)
  const linesOf = ({ paths, lines }: CommitChanges): HitLine[] =>
    paths.flatMap((path) => {
      const changed = lines?.get(path) ?? ''
      const fires = firedByFiles(followed, scope, [{ path, changed }]).length > 0
      const holding = fires ? changed.split('\n').flatMap((line) => around(line, followed.code)) : []
      if (holding.length > 0) return unique(holding).map((text) => ({ path, text }))
      return fires || cites.includes(path) ? [{ path, text: '' }] : []
    })
  const newest = new Set(commits.slice(0, MAX_COMMITS))
  const found = past.commits
    .filter(({ commit }) => newest.has(commit))
    .map((one) => [one.commit, linesOf(one)] as const)
  return {
    basis: past.basis,
    tried,
    fired: commits.length,
    listed: await listing(project, past, new Map(found)),
    triggers: triggers.map(({ text, commits: own }) => ({ text, fired: own.length })),
    problems: stated.paths.flatMap((pattern) => globProblem(pattern) ?? []),
  }
}

/** The part of a line that holds one of the literals, if any does. */
function around(line: string, literals: string[]): string[] {
  const at = literals.map((literal) => line.indexOf(literal)).find((index) => index >= 0)
  if (at === undefined) return []
  const start = at - (line.length - line.trimStart().length) > LEAD ? at - LEAD : 0
  return [(start > 0 ? '…' : '') + oneLine(line.slice(start, at + LINE_LENGTH)).toWellFormed()]
}

/** The lines that recent commits added and a check forbids. One that cannot run finds nothing: `checkMatches` says why. */
export async function checkHits(
  { project }: Context,
  { id, check }: { id: string; check: Check },
): Promise<Hits & { complete: boolean }> {
  const rule = requireRule(project, await rulebookOf(project), id)
  const covers: PathTest = rule.kind === 'passage' ? ruleOfPassage(rule.passage).covers : pathFilter([])
  const past = await pastWork(project)
  const commits = past.commits.filter(({ added }) => added)
  const paths = unique(commits.flatMap((one) => one.paths)).filter((path) => covers(path) && isCheckable(project, path))
  const search = await prepareForFew(check, paths)
  const none = { basis: past.basis, tried: commits.length, fired: 0, listed: [], complete: true }
  if (!search || isFault(search)) return none

  // Each version of a file is a text of its own. They are searched by name, which puts the newest first.
  const wanted = new Set(search.files)
  const versions = new Map<string, HitLine & { commit: string }>(
    commits.flatMap(({ commit, added = new Map<string, string>() }, age) =>
      [...added]
        .filter(([path]) => wanted.has(path))
        .map(([path, text]) => [`${String(age).padStart(4, '0')}/${path}`, { commit, path, text }] as const),
    ),
  )
  const run = { ...search, files: [...versions.keys()] }
  const texts = new Map([...versions].map(([name, { text }]) => [name, text]))
  const { complete } = await runSearches(texts, [run], Date.now() + CHECK_MS)
  const found = Map.groupBy(
    run.matches.map(({ path: name, text }) => ({ ...versions.get(name), text })),
    ({ commit = '' }) => commit,
  )
  const newest = [...found]
    .slice(0, MAX_COMMITS)
    .map(([commit, own]) => [commit, own.map(({ path = '', text }) => ({ path, text }))] as const)
  const listed = await listing(project, past, new Map(newest))
  return { ...none, fired: found.size, listed, complete: complete && !run.fault }
}

async function listing({ root }: Project, { basis }: PastWork, found: Map<string, HitLine[]>): Promise<Hits['listed']> {
  const described = basis === 'commits' ? await describeCommits(root, [...found.keys()]) : []
  return [...found].map(([name, lines]) => ({
    commit: described.find(({ commit }) => commit === name) ?? null,
    lines: lines.slice(0, MAX_LINES),
    total: lines.length,
  }))
}
