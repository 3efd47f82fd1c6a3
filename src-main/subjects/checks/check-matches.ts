import { pathFilter } from '../../base/globs'
import type { Severity } from '../../base/problem'
import type { Check } from '../../notes/schema'
import type { Context } from '../define'
import { checkProject, type CheckOptions, type CheckReport } from './check-project'
import { isFault } from './compile'
import { checkableFiles, prepareSearch, severityOf } from './prepare'
import type { Match } from './report'
import { runSearches } from './search'

export interface CheckMatches {
  /** The first of `total`. */
  matches: Match[]
  total: number
  /** How many files the check looks at. */
  files: number
  problem: { severity: Severity; message: string } | null
}

const MAX_SHOWN = 200
/** The next keystroke's answer waits for this one. */
const EDITOR_LIMIT_MS = 4000

export async function check(
  { project }: Context,
  options: CheckOptions,
): Promise<CheckReport & { projectRoot: string }> {
  return { projectRoot: project.root, ...(await checkProject(project, options)) }
}

export async function checkMatches(
  { project }: Context,
  { checks, scope = [] }: { checks: Check[]; scope?: string[] },
): Promise<{ checks: CheckMatches[]; complete: boolean }> {
  const files = (await checkableFiles(project, 'recent')).filter(pathFilter(scope))
  const prepared = await Promise.all(checks.map((one) => prepareSearch(one, files)))
  const searches = prepared.flatMap((search) => (isFault(search) ? [] : [search]))
  const { complete } = await runSearches(project.root, searches, Date.now() + EDITOR_LIMIT_MS)
  const answers = prepared.map((search): CheckMatches => {
    const { fault, matches, files: own } = isFault(search) ? { fault: search, matches: [], files: [] } : search
    const problem = fault ? { severity: severityOf(fault), message: fault.message } : null
    return { matches: matches.slice(0, MAX_SHOWN), total: matches.length, files: own.length, problem }
  })
  return { checks: answers, complete }
}
