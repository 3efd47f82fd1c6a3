import type { CommitChanges } from '../../base/git/commit-changes'
import { tryGit } from '../../base/git/run-git'
import { unique } from '../../base/text/order'
import { toLf } from '../../base/text/positions'
import type { Check } from '../../notes/schema'
import type { Project } from '../../project/project'
import { filesOf, isFault } from '../checks/compile'
import { prepareForFew } from '../checks/few-files'
import { prepareSearch } from '../checks/prepare'
import { runSearches } from '../checks/search'
import { matchesInText } from '../checks/try-check'
import { backtest, recentWork } from '../rules/backtest'
import { triggerCritic } from '../rules/backtest-warnings'
import type { NewRule } from './rule-note'

export interface RuleBacktest {
  /** How many recent commits the triggers were tried on. None for triggers that no edit fires. */
  commits: number
  fired: number
  rate: number
  /** Newest first. */
  firedIn: string[]
  /** The commits that added a line which breaks a check. Null without a check of code. */
  checks: { commits: number; fired: number; firedIn: string[] } | null
  /** How many places break it today, and the first of them as `path:line`. */
  violations: number
  places: string[]
}

const MAX_PLACES = 20
/** For today's files, and again for the commits. The project is locked meanwhile. */
const MAX_MS = 5000
/** A partial clone would go to the network for old files. */
const OFFLINE = { env: { GIT_NO_LAZY_FETCH: '1' } }

export async function backtestRule(
  project: Project,
  { triggers, checks }: NewRule,
  files: string[],
): Promise<{ backtest: RuleBacktest; advice: string[] }> {
  const rule = { triggers, scope: [] }
  const [[tested], criticise] = await Promise.all([backtest(project, [rule]), triggerCritic(project.root)])
  const advice = tested ? criticise(rule, tested).map((sentence) => `Triggers: ${sentence}`) : []
  const [commits, firedIn] = [tested?.tried ?? 0, tested?.commits ?? []]

  const ofCode = checks.filter(({ command }) => !command)
  const prepared = await Promise.all(ofCode.map((check) => prepareSearch(check, files)))
  const searches = prepared.flatMap((search) => (isFault(search) ? [] : [search]))
  const { complete } = await runSearches(project.root, searches, Date.now() + MAX_MS)
  advice.push(...searches.flatMap(({ fault }) => fault?.message ?? []))
  if (!complete) advice.push(`The search of today's files stopped after ${MAX_MS / 1000} s, so more may break it.`)
  const places = unique(searches.flatMap(({ matches }) => matches.map(({ path, line }) => `${path}:${line}`)))

  return {
    backtest: {
      commits,
      fired: firedIn.length,
      rate: commits > 0 ? Number((firedIn.length / commits).toFixed(3)) : 0,
      firedIn,
      checks: ofCode.length > 0 ? await backtestChecks(project, ofCode) : null,
      violations: places.length,
      places: places.slice(0, MAX_PLACES),
    },
    advice,
  }
}

/** Goes back for as long as the time allows. */
async function backtestChecks(project: Project, checks: Check[]): Promise<RuleBacktest['checks']> {
  const recent = (await recentWork(project, 'lines')).filter(({ lines }) => lines)
  const deadline = Date.now() + MAX_MS
  const firedIn: string[] = []
  let commits = 0
  for (const changes of recent) {
    if (Date.now() >= deadline) break
    if (await breaksAny(project.root, changes, checks)) firedIn.push(changes.commit)
    commits++
  }
  return { commits, fired: firedIn.length, firedIn }
}

async function breaksAny(root: string, { commit, lines }: CommitChanges, checks: Check[]): Promise<boolean> {
  for (const check of checks) {
    const concerned = filesOf(check, [...(lines?.keys() ?? [])])
    for (const path of isFault(concerned) ? [] : concerned) {
      if (!(await mayMatch(check, path, lines?.get(path) ?? ''))) continue
      const countAt = async (revision: string): Promise<number> => {
        const text = await tryGit(root, ['cat-file', 'blob', `${revision}:./${path}`], OFFLINE)
        const found = await matchesInText(check, path, text ?? '')
        return isFault(found) ? 0 : found.length
      }
      const after = await countAt(commit)
      if (after > 0 && after > (await countAt(`${commit}^`))) return true
    }
  }
  return false
}

/** Judges by the changed lines alone, so that git is asked for few files. */
async function mayMatch(check: Check, path: string, changed: string): Promise<boolean> {
  const search = await prepareForFew(check, [path])
  if (!search || isFault(search)) return false
  if ('clues' in search.matcher) return search.matcher.clues.every((clue) => clue.test(changed))
  await runSearches(new Map([[path, toLf(changed)]]), [search])
  return search.matches.length > 0
}
