import type { Note } from '../../core/notes/note'
import { pathsIn, readIntent, type TaskIntent } from '../../core/retrieval/intent'
import { isRetired } from '../../core/vault/ranking'
import type { DocumentData } from '../index/documents'
import type { Project } from '../projects/project'
import { searchProject } from './search'

interface Scored {
  id: string
  title: string
  /** Orders the matches of one task. */
  score: number
  /** From 0 to 1, comparable between tasks. */
  confidence: number
  /** Each `kind:value`, such as `keyword:retry`, `file:src/http.ts` or `governs:practice-http`. */
  reasons: string[]
}

export type NoteMatch = Scored & { kind: 'note'; note: Note }
export type DecisionMatch = Scored & { kind: 'decision'; decision: DocumentData['decision'] }
export type Match = NoteMatch | DecisionMatch

export interface TaskMatches {
  intent: TaskIntent
  /** Practices, rules and decisions, best first. Options are reached through their practice. */
  matches: Match[]
  /** Plausible, but not confident: notes of any type, and decisions. */
  related: Match[]
}

export function matchTask(project: Project, { task, files = [] }: { task: string; files?: string[] }): TaskMatches {
  const matches = searchProject(project, task, 5).flatMap(({ id, title }, rank): Match[] => {
    const note = project.vault.node(id)
    if (!note || isRetired(note) || !['practice', 'rule'].includes(note.type)) return []
    return [{ kind: 'note', id, title, note, score: 1 / (rank + 1), confidence: 1 / (rank + 1), reasons: ['text'] }]
  })
  return { intent: readIntent(task, [...pathsIn(task), ...files]), matches, related: [] }
}
