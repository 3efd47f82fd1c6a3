import type { Note } from '../../notes/note'
import { isRetired } from '../../notes/vault/ranking'
import type { Project } from '../../project/project'
import { memoryDocument } from '../journal/state'
import { timelineOf } from '../sessions/timeline'
import type { Content } from './candidate'
import { decisionContent, memoryFileContent, sessionContent } from './memory-content'
import { noteContent } from './note-content'

/** Lets SQLite choose, so that a large vault's other notes are never loaded. */
function liveNotes({ index, vault }: Project, clause: string, ...parameters: unknown[]): Note[] {
  const ids = index.rows<[string]>(`SELECT id FROM documents WHERE kind = 'note' AND ${clause}`, ...parameters)
  return [...new Set(ids.flat())]
    .flatMap((id) => vault.note(id) ?? [])
    .filter((note) => !note.broken && !isRetired(note))
}

/** Only reviewed ones: an agent must not be able to put its own proposal into every bundle. */
export function strongRules(project: Project): Note[] {
  return liveNotes(project, "type = 'rule' AND data ->> 'priority' = 'strong' ORDER BY id").filter(
    (rule) => rule.priority === 'strong' && rule.maturity === 'stable',
  )
}

/** Unreviewed ones too, which their reader is told. An option is given only with its practice. */
export function alwaysNotes(project: Project): Note[] {
  return liveNotes(project, "type NOT IN ('session', 'option') AND data ->> 'always' ORDER BY id")
}

export function notesForIndex(project: Project, limit: number): Note[] {
  const order = "ORDER BY path LIKE '%/incubating/%', type, id LIMIT ?"
  return liveNotes(project, `type IN ('practice', 'rule') ${order}`, limit)
}

export function recentSessions(project: Project, limit: number): Content[] {
  const order = "ORDER BY data ->> 'date' DESC, data ->> 'recorded_at' DESC, id DESC LIMIT ?"
  return timelineOf(project, liveNotes(project, `type = 'session' ${order}`, limit))
    .slice(0, limit)
    .map((item) => sessionContent(item, item.journal, item.note?.decision_summary))
}

export async function memoryFile(project: Project, id: string): Promise<Content | undefined> {
  const file = await memoryDocument(project, id)
  return file && memoryFileContent(file)
}

/** Anything that has an id, or an error that says why it cannot be bundled. */
export async function contentWithId(project: Project, id: string): Promise<Content> {
  const { vault, index } = project
  const [decision] = index.documents('decision', id)
  const [entry] = index.documents('journal', id)
  const note = vault.nodeOnceNamed(id) ?? vault.note(id)
  if (note && !note.broken && !entry) return noteContent(note)
  if (decision) return decisionContent(decision)
  if (entry) return sessionContent(entry, entry, note?.decision_summary)
  return (await memoryFile(project, id)) ?? noteContent(project.requireNode(id))
}
