import { maskSecretsIn } from '../../../base/secrets/secrets'
import { localDay } from '../../../base/text/dates'
import { isPlaceholder } from '../../../notes/memory/fields'
import type { JournalEntry } from '../../../notes/memory/journal'
import { readOutline } from '../../../notes/memory/outline'
import { isPendingPath } from '../../../notes/memory/pending'
import { within } from '../../../notes/memory/sections'
import type { Project } from '../../../project/project'
import type { Context } from '../../define'
import { journalEntries, memoryState, type MemoryState } from '../../journal/state'
import { pastSessions } from '../live/past'
import type { LocalSession } from '../live/session-file'
import { requireSessionId } from '../live/session-files'
import { localSessions } from '../live/sessions'
import { timelineOf } from '../timeline'
import { writeBrief, type BriefEntry, type BriefFacts } from './brief'
import type { Omission } from './fit'
import { otherSessions } from './other-sessions'

export interface Brief {
  sessionId: string | null
  brief: string
  bytes: number
  omitted: Omission[]
  /** For a client that can show its user one line. */
  task: { status: string | null; goal: string | null; next: string | null } | null
  otherTasks: MemoryState['otherTasks']
}

const LISTED = 3

/** Secrets are masked before the text is measured. */
export async function briefOf(
  project: Project,
  now: Date,
  { sessionId, budget, notices = [] }: { sessionId: string | null; budget: number; notices?: string[] },
): Promise<Brief> {
  const { task, otherTasks, questions, context, next } = await memoryState(project, now)
  const { sessions, damaged } = await localSessions(project, now)
  const others = await otherSessions(project.root, sessions, sessionId, now)
  const listed = [sessionId, ...[...others.alongside, ...others.sessions].map(({ id }) => id)]
  const finished = sessions.filter(({ id }) => !listed.includes(id))
  const facts = await maskSecretsIn<BriefFacts>({
    title: project.title,
    sessionId,
    notices: [...notices, ...damaged.map((path) => `${path} cannot be read. It may hold a session's notes.`)],
    task,
    otherTasks,
    questions: questions?.questions.map(({ text }) => text) ?? [],
    context: context ? contextParts(context) : [{ heading: 'Project', text: project.vault.profile?.summary ?? '' }],
    entries: withLastChat(lastEntries(project), finished),
    ...others,
  })
  const { text, bytes, omitted } = writeBrief(facts, budget)
  const summary = await maskSecretsIn(task && { status: task.status, goal: task.goal, next })
  return { sessionId, brief: text, bytes, omitted, task: summary, otherTasks: facts.otherTasks }
}

/** A small job leaves no journal entry, but the next prompt may well refer to it. */
function withLastChat(entries: BriefEntry[], [last]: LocalSession[]): BriefEntry[] {
  const date = last && localDay(new Date(last.heartbeat))
  if (!last?.request || !date || date < (entries[0]?.date ?? '')) return entries
  return [{ date, title: 'A chat that left nothing open', recovered: false, request: last.request }, ...entries]
}

function lastEntries(project: Project): BriefEntry[] {
  const entries = latestByDate(journalEntries(project)).reverse()
  if (entries.length) return entries.map((entry) => withRememberedRequest(project, entry))
  return timelineOf(project)
    .slice(0, LISTED)
    .map(({ date, title, note, past }) => ({
      date: date ?? '',
      title,
      recovered: false,
      request: note?.task_text ?? past?.request,
      done: note?.decision_summary,
    }))
}

/** A prompt as it was typed never reaches the journal, so only this machine knows what a crashed session was asked. */
function withRememberedRequest({ root }: Project, entry: JournalEntry): BriefEntry {
  if (!entry.recovered) return entry
  const past = pastSessions(root)
    .get(entry.id)
    ?.find(({ recoveredAs }) => recoveredAs === entry.inputHash)
  return { ...entry, request: past?.request ?? entry.request }
}

/** A branch can be merged long after it ended, and must not push newer sessions out of the brief. */
function latestByDate(entries: (JournalEntry & { path: string })[]): JournalEntry[] {
  const ordered: JournalEntry[] = []
  for (const entry of entries) {
    const mayBeOld = isPendingPath(entry.path) && !entry.recovered && entry.date
    ordered.splice(mayBeOld ? ordered.findLastIndex(({ date }) => date <= entry.date) + 1 : ordered.length, 0, entry)
    if (ordered.length > LISTED) ordered.shift()
  }
  return ordered
}

/** By section, without comments and unfilled labels. */
function contextParts({ text, sections }: NonNullable<MemoryState['context']>): BriefFacts['context'] {
  const isFilled = (line: string): boolean => !isPlaceholder(line.replace(/^\s*[-*+] (?:[^:：]{1,40}[:：])?/, ''))
  const lines = readOutline(text).lines.filter((line) => line.kind !== 'hidden' && isFilled(line.text))
  const preamble = lines.filter(({ start, text }) => start < (sections[0]?.start ?? Infinity) && !text.startsWith('# '))
  const parts = sections.map((section) => ({
    heading: section.heading,
    lines: lines.filter((line) => line.start > section.start && within(section, line)),
  }))
  return [{ heading: 'Project', lines: preamble }, ...parts].map(({ heading, lines }) => ({
    heading,
    text: lines.map((line) => line.text).join('\n'),
  }))
}

export function brief({ project, now }: Context, { id, budget }: { id?: string; budget: number }): Promise<Brief> {
  return briefOf(project, now, { sessionId: id === undefined ? null : requireSessionId(id), budget })
}
