import { issueIn, type LintIssue } from '../../notes/issue'
import type { Note } from '../../notes/note'
import type { Listing } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { isFault } from './compile'
import { checkableFiles, prepareSearch, problemOf } from './prepare'

/** What is wrong with these notes' checks, found without reading any source file. */
export async function lintChecks(project: Project, notes: Note[], listing: Listing): Promise<LintIssue[]> {
  const files = await checkableFiles(project, listing)
  const issues: LintIssue[] = []
  for (const note of notes) {
    for (const [index, check] of note.checks.entries()) {
      const search = await prepareSearch(check, files)
      if (isFault(search)) issues.push(issueIn(note, problemOf(note, index, search)))
    }
  }
  return issues
}
