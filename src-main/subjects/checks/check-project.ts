import { statSync } from 'node:fs'
import { join } from 'node:path'
import { PkError, unlessRefused } from '../../base/errors'
import { projectPath, resolveInside } from '../../base/files/paths'
import { mergeBase } from '../../base/git/merge-base'
import { headCommit } from '../../base/git/repository'
import { compareText, unique } from '../../base/text/order'
import type { LintIssue } from '../../notes/issue'
import type { Check } from '../../notes/schema'
import { sourceFilesAmong } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { checkedRules, violationOf, type CheckedRule } from './checked-rules'
import { isFault } from './compile'
import { isCheckable, prepareForFew } from './few-files'
import { checkableFiles, prepareSearch } from './prepare'
import type { Violation } from './report'
import { runSearches, type Search, type Searched } from './search'

export interface CheckOptions {
  files?: string[]
  since?: string
  uncommitted?: boolean
  staged?: boolean
  timeLimitMs?: number
}

export interface CheckReport extends Omit<Searched, 'fileCount'> {
  violations: Violation[]
  /** Checks that could not run, or ran on nothing, each at its line in the rule. */
  issues: LintIssue[]
  summary: { rules: number; checks: number; files: number; errors: number; warnings: number }
}

interface RuleSearch extends Search {
  rule: CheckedRule
  check: Check
  index: number
}

export async function checkProject(project: Project, options: CheckOptions): Promise<CheckReport> {
  const { root } = project
  if (options.staged && (options.since !== undefined || options.uncommitted)) {
    throw new PkError('usage', 'Check either the staged lines, or those since a commit.')
  }
  const deadline = Date.now() + (options.timeLimitMs ?? Infinity)
  const base = options.since === undefined ? undefined : await mergeBase(root, options.since)
  const named = options.files && namedPaths(project, options.files)
  const { rules: inForce, issues } = await checkedRules(project)
  const rules = inForce.filter((rule) => rule.isStable && rule.checks.length > 0)
  const checks = rules.flatMap((rule) => rule.checks.map((check, index) => ({ rule, check, index })))

  const isListed = !named || named.folders.length > 0
  const listed = checks.length && isListed ? await checkableFiles(project, 'fresh') : (named?.files ?? [])
  const staged = options.staged ? await (await import('./staged')).stagedFiles(project) : undefined
  const changed =
    base && checks.length ? await (await import('./changed-lines')).filesChangedSince(root, base) : staged?.changed
  // A staged file may be gone from the working tree.
  const known = staged ? unique([...listed, ...staged.changed.keys()]) : listed
  const isWanted = (path: string): boolean => (named?.includes(path) ?? true) && (changed?.has(path) ?? true)

  const searches: RuleSearch[] = []
  for (const { rule, check, index } of checks) {
    const search = await (isListed ? prepareSearch : prepareForFew)(check, known.filter(rule.covers))
    if (search && isFault(search)) issues.push(rule.issueOf(index, search))
    else if (search) searches.push({ ...search, files: search.files.filter(isWanted), rule, check, index })
  }
  const texts = await staged?.read(unique(searches.flatMap(({ files }) => files)))
  const { fileCount, ...searched } = await runSearches(texts ?? root, searches, deadline)
  for (const { rule, index, fault } of searches) if (fault) issues.push(rule.issueOf(index, fault))

  let violations = searches.flatMap(({ rule, check, matches }) =>
    matches.map((match) => violationOf(rule, check, match)),
  )
  // Git is asked only now, because most edits break no rule.
  if (!isListed && !staged && violations.length) {
    const own = new Set(await sourceFilesAmong(project, unique(violations.map(({ path }) => path))))
    violations = violations.filter(({ path }) => own.has(path))
  }
  const since = violations.length
    ? (base ?? ((!!staged || options.uncommitted) && (await headCommit(root))))
    : undefined
  if (since) {
    const { filesChangedSince, onChangedLines } = await import('./changed-lines')
    violations = await onChangedLines(
      root,
      since,
      changed ?? (await filesChangedSince(root, since)),
      violations,
      texts ?? root,
    )
  }
  violations.sort((a, b) => compareText(a.path, b.path) || a.line - b.line || a.column - b.column)

  const errors = [...violations, ...issues].filter(({ severity }) => severity === 'error').length
  const warnings = violations.length + issues.length - errors
  const summary = { rules: rules.length, checks: checks.length, files: fileCount, errors, warnings }
  return { violations, issues, ...searched, summary }
}

interface NamedPaths {
  files: string[]
  folders: string[]
  includes(path: string): boolean
}

/** A hook passes on whatever an agent edited, so a path that is gone or outside the project is no error. */
function namedPaths(project: Project, written: string[]): NamedPaths {
  const paths = written.flatMap((path) => {
    return unlessRefused(() => [projectPath(project.root, resolveInside(project.root, path))]) ?? []
  })
  const isFolder = (path: string): boolean =>
    statSync(join(project.root, path), { throwIfNoEntry: false })?.isDirectory() ?? false
  const folders = paths.filter(isFolder)
  const files = new Set(paths.filter((path) => !folders.includes(path) && isCheckable(project, path)))
  const includes = (path: string): boolean =>
    files.has(path) || folders.some((folder) => folder === '' || path.startsWith(`${folder}/`))
  return { files: [...files], folders, includes }
}
