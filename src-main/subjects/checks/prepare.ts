import type { Problem } from '../../base/problem'
import { lineOf, type Note } from '../../notes/note'
import type { Check } from '../../notes/schema'
import { sourceFiles, type Listing } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { compileCheck, filesOf, isFault, noFileFault, type Fault } from './compile'
import { isCheckable } from './few-files'
import type { Search } from './search'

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

export function severityOf({ code }: Fault): Problem['severity'] {
  return code === 'check-matches-no-file' ? 'warning' : 'error'
}

export function problemOf(rule: Note, index: number, fault: Fault): Problem {
  const line = rule.lines[`checks/${index}.${fault.key}`] ?? lineOf(rule, 'checks', String(index))
  return { code: fault.code, severity: severityOf(fault), message: fault.message, line }
}
