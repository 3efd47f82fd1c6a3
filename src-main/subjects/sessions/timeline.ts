import { excerpt, oneLine } from '../../base/text/excerpt'
import { compareText, unique } from '../../base/text/order'
import type { Decision } from '../../notes/memory/decisions'
import type { JournalEntry } from '../../notes/memory/journal'
import type { Note } from '../../notes/note'
import type { Project } from '../../project/project'
import { allDecisions, journalEntries } from '../journal/state'
import { pastSessions, type PastSession } from './live/past'
import type { LocalSession } from './live/session-file'

type ListField =
  'touched_files' | 'derived_nodes' | 'adopted_nodes' | 'rejected_nodes' | 'delivered_nodes' | 'proposed_edits'
type TextField = 'topic' | 'task_text' | 'decision_summary' | 'agent' | 'branch'

/** What a session note and its continuations say together. */
interface SessionRecord extends Pick<Note, 'path' | ListField | TextField> {
  continuations: Pick<Note, 'id' | 'path' | 'date' | 'decision_summary'>[]
}

/** One session. A journal entry, a session note with its id and that note's continuations are one item. */
export interface TimelineItem {
  id: string
  date: string | null
  /** When it began and was last heard from, where its note or this machine knows. */
  started: string | null
  ended: string | null
  title: string
  journal:
    | (Pick<JournalEntry, 'line' | 'request' | 'done' | 'verified' | 'notDone' | 'next' | 'recovered'> & {
        path: string
      })
    | null
  note: SessionRecord | null
  /** What only this checkout knows of it. */
  local?: LocalSession
  /** What this machine remembers of it since it was recorded. */
  past?: PastSession
}

const TITLE_LENGTH = 80

/** Newest first. */
export function timelineOf(project: Project, sessions: Note[] = project.vault.sessions()): TimelineItem[] {
  const items = new Map<string, TimelineItem>()
  // Entries that share an id are all shown; the newest carries the session note.
  const freeKey = (id: string, place: string): string => (items.has(id) ? `${id} ${place}` : id)
  const remembered = pastSessions(project.root)
  for (const entry of journalEntries(project).reverse()) {
    const { id, date, title, path, line, request, done, verified, notDone, next, recovered, inputHash } = entry
    const journal = { path, line, request, done, verified, notDone, next, recovered }
    const key = freeKey(id, `${path} ${line}`)
    const past = remembered
      .get(id)
      ?.find(({ recoveredAs }) => (recovered ? recoveredAs === inputHash : !recoveredAs && key === id))
    items.set(key, { id: key, date: date || null, ...spanOf([], past), title, journal, note: null, past })
  }
  for (const [first, notes] of bySession(sessions)) {
    const entry = items.get(first.id)?.note === null ? items.get(first.id) : undefined
    const id = entry?.id ?? freeKey(first.id, first.path)
    const title = entry?.title || first.title || first.topic || first.id
    const note = foldSession(first, notes)
    const past = entry ? entry.past : remembered.get(id)?.[0]
    const when = { date: entry?.date ?? first.date, ...spanOf(notes, past) }
    items.set(id, { id, ...when, title, journal: entry?.journal ?? null, note, past })
  }
  return newestFirst([...items.values()])
}

function spanOf(notes: Note[], past: PastSession | undefined): Pick<TimelineItem, 'started' | 'ended'> {
  const times = (texts: (string | null | undefined)[]): string[] =>
    texts.flatMap((text) => (text?.includes('T') && Date.parse(text) ? new Date(text).toISOString() : [])).sort()
  return {
    started: times([past?.started, ...notes.map((note) => note.started_at)])[0] ?? null,
    ended: times([past?.ended, ...notes.map((note) => note.ended_at ?? note.recorded_at)]).at(-1) ?? null,
  }
}

/** Adds the sessions that have not reached the journal. One that went on after its entry stays one item. */
export function withLocalSessions(items: TimelineItem[], sessions: LocalSession[]): TimelineItem[] {
  const recorded = new Map(items.map((item) => [item.id, item]))
  const added = sessions.flatMap((local): TimelineItem[] => {
    const { id, date, request, notes, state } = local
    const item = recorded.get(id)
    if (item && state === 'unclosed') return []
    recorded.delete(id)
    const title = excerpt(oneLine(request ?? notes[0] ?? id), TITLE_LENGTH)
    const span = { started: item?.started ?? local.started ?? null, ended: local.heartbeat }
    return [{ id, date, title, journal: null, note: null, ...item, ...span, local }]
  })
  return newestFirst([...added, ...recorded.values()])
}

/** Within a day, those with a time are ordered by it. The others keep the place that the journal gives them. */
function newestFirst(items: TimelineItem[]): TimelineItem[] {
  // A date that could not be read keeps its text, and goes last with the undated.
  const day = ({ date }: TimelineItem): string => (date && /^\d{4}-\d\d-\d\d$/.test(date) ? date : '')
  const time = ({ started, ended }: TimelineItem): string => started ?? ended ?? ''
  items.sort((a, b) => compareText(day(b), day(a)))
  const timed = items.filter(time).sort((a, b) => compareText(day(b), day(a)) || compareText(time(b), time(a)))
  let taken = 0
  return items.map((item) => (time(item) ? (timed[taken++] ?? item) : item))
}

export interface TimelineDecision extends Pick<Decision, 'id' | 'title' | 'decision' | 'line'> {
  date: string | null
  path: string
  superseded: boolean
}

/** Newest first. */
export function timelineDecisions(project: Project): TimelineDecision[] {
  const decisions = allDecisions(project).reverse()
  const retired = new Set(decisions.flatMap(({ supersedes }) => supersedes))
  return decisions
    .sort((a, b) => compareText(b.date, a.date))
    .map(({ id, date, title, decision, path, line }) => ({
      id,
      date: date || null,
      title,
      decision,
      path,
      line,
      superseded: retired.has(id),
    }))
}

/** Groups notes under the one that began their session. A note in a loop, or whose beginning is gone, stands alone. */
function bySession(sessions: Note[]): Map<Note, Note[]> {
  const byId = new Map(sessions.toReversed().map((note) => [note.id, note]))
  return Map.groupBy(sessions, (note) => {
    const seen = new Set<Note>()
    for (let current = note; !seen.has(current);) {
      seen.add(current)
      const earlier = byId.get(current.continues ?? '')
      if (!earlier) return current
      current = earlier
    }
    return note
  })
}

function foldSession(first: Note, notes: Note[]): SessionRecord {
  const when = (note: Note): string => note.recorded_at ?? note.date ?? ''
  const later = notes.filter((note) => note !== first).sort((a, b) => compareText(when(a), when(b)))
  const all = [first, ...later]
  const list = (field: ListField): string[] => unique(all.flatMap((note) => note[field]))
  const text = (field: TextField): string | null => all.find((note) => note[field])?.[field] ?? null
  return {
    path: first.path,
    topic: text('topic'),
    task_text: text('task_text'),
    decision_summary: first.decision_summary,
    agent: text('agent'),
    branch: text('branch'),
    touched_files: list('touched_files'),
    derived_nodes: list('derived_nodes'),
    adopted_nodes: list('adopted_nodes'),
    rejected_nodes: list('rejected_nodes'),
    delivered_nodes: list('delivered_nodes'),
    proposed_edits: list('proposed_edits'),
    continuations: later.map(({ id, path, date, decision_summary }) => ({ id, path, date, decision_summary })),
  }
}
