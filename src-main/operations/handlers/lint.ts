import { issueIn, type LintIssue } from '../../core/lint/issue'
import { readNote } from '../../core/notes/read-note'
import type { Context } from '../define'

export function lint({ project }: Context): { issues: LintIssue[] } {
  const inNotes = project.vault.notes().flatMap((note) => note.problems.map((problem) => issueIn(note, problem)))
  const inFiles = project.index.fileProblems().map((problem) => ({ ...problem, node_id: null, node_type: null }))
  return { issues: [...inNotes, ...inFiles] }
}

export function checkNote(
  { project }: Context,
  { path, text }: { path: string; text: string },
): { issues: LintIssue[] } {
  if (!path.startsWith(project.inVault(''))) return { issues: [] }
  const note = readNote(path, text)
  return { issues: note.problems.map((problem) => issueIn(note, problem)) }
}
