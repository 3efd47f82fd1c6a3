import type { Problem } from '../../base/problem'
import { lineOf, type Note } from '../../notes/note'
import type { Check } from '../../notes/schema'
import { isToolFolder, sourceFiles, type Listing } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { compileCheck, filesOf, isFault, noFileFault, type Fault } from './compile'
import type { Search } from './search'

/** A rule quotes what it forbids, so the vault is never searched, whatever its folder is called. Nor is a tool's. */
export function isCheckable({ vaultFolder }: Project, path: string): boolean {
  return !path.startsWith(`${vaultFolder}/`) && !path.split('/').slice(0, -1).some(isToolFolder)
}

export async function checkableFiles(project: Project, listing: Listing): Promise<string[]> {
  const files = await sourceFiles(project, listing)
  return files.filter((path) => isCheckable(project, path))
}

/** A check made ready for its share of all the project's files, or why it cannot run. */
export async function prepareSearch(check: Check, projectFiles: readonly string[]): Promise<Search | Fault> {
  const files = filesOf(check, projectFiles)
  if (isFault(files)) return files
  const matcher = await compileCheck(check, files)
  if (isFault(matcher)) return matcher
  return files.length || check.command ? { matcher, files, matches: [] } : noFileFault(check)
}

/** Undefined for a check that concerns none of the files, which then costs no parser. */
export async function prepareForFew(check: Check, few: readonly string[]): Promise<Search | Fault | undefined> {
  const files = filesOf(check, few)
  if (isFault(files)) return files
  if (files.length === 0) return undefined
  let matcher = await compileCheck(check, files)
  // A pattern with no language may be meant for other files than these.
  if (isFault(matcher) && !check.language) matcher = await compileCheck(check, [])
  return isFault(matcher) ? matcher : { matcher, files, matches: [] }
}

export function severityOf({ code }: Fault): Problem['severity'] {
  return code === 'check-matches-no-file' ? 'warning' : 'error'
}

export function problemOf(rule: Note, index: number, fault: Fault): Problem {
  const line = rule.lines[`checks/${index}.${fault.key}`] ?? lineOf(rule, 'checks', String(index))
  return { code: fault.code, severity: severityOf(fault), message: fault.message, line }
}
