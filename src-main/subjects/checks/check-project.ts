import { statSync } from 'node:fs'
import { join } from 'node:path'
import { unlessRefused } from '../../base/errors'
import { projectPath, resolveInside } from '../../base/files/paths'
import { mergeBase } from '../../base/git/merge-base'
import { headCommit } from '../../base/git/repository'
import { compareText, unique } from '../../base/text/order'
import { issueIn, type LintIssue } from '../../notes/issue'
import { withDefaults, type Note } from '../../notes/note'
import { isRetired } from '../../notes/vault/ranking'
import { sourceFilesAmong } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { isFault } from './compile'
import { checkableFiles, isCheckable, prepareForFew, prepareSearch, problemOf } from './prepare'
import type { Match, Violation } from './report'
import { runSearches, type Search, type Searched } from './search'

export interface CheckOptions {
  files?: string[]
  since?: string
  uncommitted?: boolean
  timeLimitMs?: number
}

export interface CheckReport extends Omit<Searched, 'fileCount'> {
  violations: Violation[]
  /** Checks that could not run, or ran on nothing, each at its line in the rule. */
  issues: LintIssue[]
  summary: { rules: number; checks: number; files: number; errors: number; warnings: number }
}

interface RuleSearch extends Search {
  rule: Note
  index: number
}

export async function checkProject(project: Project, options: CheckOptions): Promise<CheckReport> {
  const { root } = project
  const deadline = performance.now() + (options.timeLimitMs ?? Infinity)
  const base = options.since === undefined ? undefined : await mergeBase(root, options.since)
  const named = options.files && namedPaths(project, options.files)
  const { rules, issues } = enforcedRules(project)
  const checks = rules.flatMap((rule) => rule.checks.map((check, index) => ({ rule, check, index })))

  const isListed = !named || named.folders.length > 0
  const known = checks.length && isListed ? await checkableFiles(project, 'fresh') : (named?.files ?? [])
  const changed =
    base && checks.length ? await (await import('./changed-lines')).filesChangedSince(root, base) : undefined
  const isWanted = (path: string): boolean => (named?.includes(path) ?? true) && (changed?.has(path) ?? true)

  const searches: RuleSearch[] = []
  for (const { rule, check, index } of checks) {
    const search = await (isListed ? prepareSearch(check, known) : prepareForFew(check, known))
    if (search && isFault(search)) issues.push(issueIn(rule, problemOf(rule, index, search)))
    else if (search) searches.push({ ...search, files: search.files.filter(isWanted), rule, index })
  }
  const { fileCount, ...searched } = await runSearches(root, searches, deadline)
  for (const { rule, index, fault } of searches) if (fault) issues.push(issueIn(rule, problemOf(rule, index, fault)))

  let violations = searches.flatMap((search) => search.matches.map((match) => violationOf(search, match)))
  // Git is asked only now, because most edits break no rule.
  if (!isListed && violations.length) {
    const own = new Set(await sourceFilesAmong(project, unique(violations.map(({ path }) => path))))
    violations = violations.filter(({ path }) => own.has(path))
  }
  const since = violations.length ? (base ?? (options.uncommitted && (await headCommit(root)))) : undefined
  if (since) {
    const { filesChangedSince, onChangedLines } = await import('./changed-lines')
    violations = await onChangedLines(root, since, changed ?? (await filesChangedSince(root, since)), violations)
  }
  violations.sort((a, b) => compareText(a.path, b.path) || a.line - b.line || a.column - b.column)

  const errors = [...violations, ...issues].filter(({ severity }) => severity === 'error').length
  const warnings = violations.length + issues.length - errors
  const summary = { rules: rules.length, checks: checks.length, files: fileCount, errors, warnings }
  return { violations, issues, ...searched, summary }
}

/** Stable rules in force. One that cannot be read is an issue, or a typo would turn its checks off in silence. */
function enforcedRules(project: Project): { rules: Note[]; issues: LintIssue[] } {
  const query = `SELECT data FROM documents WHERE kind = 'note' AND type = 'rule'
    AND (data -> '$.lines.checks' IS NOT NULL OR data ->> 'broken') ORDER BY path`
  const notes = project.index
    .rows<[string]>(query)
    .map(([data]) => withDefaults(JSON.parse(data) as Partial<Note>))
    .filter((note) => note.maturity === 'stable' && !isRetired(note))
  const issues = notes.flatMap((note) =>
    note.problems
      .filter(({ code, severity }) => severity === 'error' && (note.broken || code === 'check-invalid'))
      .map((problem) => issueIn(note, problem)),
  )
  const counts = (note: Note): boolean => note.checks.length > 0 && project.vault.node(note.id)?.path === note.path
  return { rules: notes.filter(counts), issues }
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

function violationOf({ rule, index }: RuleSearch, match: Match): Violation {
  const title = rule.title || rule.id
  const reason = rule.summary.trim() || title
  const severity = rule.priority === 'strong' ? 'error' : 'warning'
  return { node_id: rule.id, ...match, message: rule.checks[index]?.message ?? reason, title, reason, severity }
}
