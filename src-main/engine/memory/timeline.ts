import type { JournalEntry } from '../../core/memory/journal'
import type { Note } from '../../core/notes/note'
import { compareText } from '../../core/text/order'
import type { Project } from '../projects/project'

/** One session. A journal entry and a session note with one id are one item. */
export interface TimelineItem {
  id: string
  date: string | null
  title: string
  journal:
    | (Pick<JournalEntry, 'line' | 'request' | 'done' | 'verified' | 'notDone' | 'next' | 'recovered'> & {
        path: string
      })
    | null
  note: Pick<
    Note,
    | 'path'
    | 'topic'
    | 'decision_summary'
    | 'touched_files'
    | 'derived_nodes'
    | 'adopted_nodes'
    | 'rejected_nodes'
    | 'agent'
    | 'branch'
  > | null
}

/** Newest first. Within a day, only the place in the journal gives the order. */
export function timelineOf(project: Project): TimelineItem[] {
  const items = new Map<string, TimelineItem>()
  const isArchived = ({ path }: { path: string }): number => Number(path.includes('/archive/'))
  const entries = project.index.documents('journal').sort((a, b) => isArchived(b) - isArchived(a))
  for (const { id, date, title, path, line, request, done, verified, notDone, next, recovered } of entries.reverse()) {
    const journal = { path, line, request, done, verified, notDone, next, recovered }
    // Entries that share an id are all shown; the newest carries the session note.
    const key = items.has(id) ? `${id} ${path} ${line}` : id
    items.set(key, { id: key, date, title, journal, note: null })
  }
  for (const session of project.vault.sessions()) {
    const { id, date, title, path, topic, decision_summary, agent, branch } = session
    const { touched_files, derived_nodes, adopted_nodes, rejected_nodes } = session
    const note = {
      path,
      topic,
      decision_summary,
      touched_files,
      derived_nodes,
      adopted_nodes,
      rejected_nodes,
      agent,
      branch,
    }
    items.set(id, { id, date, title: title || id, journal: null, ...items.get(id), note })
  }
  return [...items.values()].sort((a, b) => compareText(b.date ?? '', a.date ?? ''))
}
