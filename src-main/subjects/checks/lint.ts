import type { LintIssue } from '../../notes/issue'
import type { Note } from '../../notes/note'
import type { Listing } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { passageRules, ruleOfNote, type CheckedRule } from './checked-rules'
import { isFault } from './compile'
import { checkableFiles, prepareSearch } from './prepare'

/** What is wrong with these notes' checks, found without reading any source file. */
export function lintChecks(project: Project, notes: Note[], listing: Listing): Promise<LintIssue[]> {
  return issuesOf(project, notes.map(ruleOfNote), listing)
}

export async function lintPassageChecks(project: Project): Promise<LintIssue[]> {
  return issuesOf(project, await passageRules(project), 'fresh')
}

async function issuesOf(project: Project, rules: CheckedRule[], listing: Listing): Promise<LintIssue[]> {
  const files = await checkableFiles(project, listing)
  const issues: LintIssue[] = []
  for (const rule of rules) {
    const covered = files.filter(rule.covers)
    for (const [index, check] of rule.checks.entries()) {
      const search = await prepareSearch(check, covered)
      if (isFault(search)) issues.push(rule.issueOf(index, search))
    }
  }
  return issues
}
