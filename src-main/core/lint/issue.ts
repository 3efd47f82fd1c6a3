import type { Note } from '../notes/note'
import type { Problem } from '../problem'

export interface LintIssue extends Problem {
  /** Relative to the project root. */
  file: string
  node_id: string | null
  node_type: string | null
}

export function issueIn(note: Note, problem: Problem): LintIssue {
  return { ...problem, file: note.path, node_id: note.id, node_type: note.type }
}
