import type { Problem } from '../../base/problem'
import { readSeenComment, type TaskOwner } from './branch-task'
import { readDecisions, type Decision } from './decisions'
import { readFields, withoutLooseProse, type Field } from './fields'
import { readJournal, type JournalEntry } from './journal'
import { inLineOrder, readOutline, warning, type Section, type Span } from './outline'
import type { Fingerprints, StateChanges } from './update'
import {
  fold,
  matcher,
  PENDING_CONTEXT,
  PENDING_INTRO,
  PENDING_QUESTIONS,
  TASK_FIELDS,
  TASK_STATUSES,
} from './vocabulary'

export interface PendingChanges {
  changes: StateChanges
  /** What the memory files held on its branch, for the parts that it changes. */
  seen: Fingerprints
  /** With an owner, the task is that branch's whole task. Without one, it changes the task file. */
  owner: TaskOwner | undefined
}

/** What one session on a side branch changes in the memory folder. */
export interface Pending extends PendingChanges {
  entries: JournalEntry[]
  decisions: Decision[]
  /** The source of each kind of content. `unread` is whatever someone added that is none of the others. */
  source: Record<'sessions' | 'decisions' | 'changes' | 'unread', string>
  problems: Problem[]
}

const taskKey = matcher(TASK_FIELDS)
const statusOf = matcher(TASK_STATUSES)
const questionKey = matcher(PENDING_QUESTIONS)
const contextKey = matcher(PENDING_CONTEXT)
const STATE_PARTS = ['task', 'questions', 'context']
const SEEN_COMMENT = /^<!-- pk:seen [^>]*-->$/
const INTROS: string[] = Object.values(PENDING_INTRO).flat()

export function isPendingPath(path: string): boolean {
  return /\/pending\/.*\.md$/i.test(path)
}

function partsNamed(sections: Section[], names: string[]): (Section | undefined)[] {
  const parts = sections.filter(({ level }) => level === 1)
  const headings = parts.map(({ heading }) => fold(heading).replace(/md$/, ''))
  return names.map((name) => parts[headings.indexOf(name)])
}

/** The part of `readPending` that the task, questions and context need. */
export function readPendingChanges(text: string): PendingChanges {
  const { lines, sections } = readOutline(text)
  const comment = lines.find((line) => SEEN_COMMENT.test(line.text))
  return {
    changes: readChanges(partsNamed(sections, STATE_PARTS)).changes,
    ...readSeenComment(comment?.text),
  }
}

export function readPending(text: string): Pending {
  const { lines, sections, problems } = readOutline(text)
  const [journal, log, ...state] = partsNamed(sections, ['sessions', 'decisions', ...STATE_PARTS])
  // What comes before a part is blanked, so that lines and offsets stay those of the file.
  const alone = (section: Section | undefined): string =>
    section ? text.slice(0, section.start).replace(/[^\r\n]/g, ' ') + text.slice(section.start, section.end) : ''
  const body = (section: Section | undefined): string =>
    section ? text.slice(section.bodyStart, section.end).trim() : ''
  const { entries, problems: entryProblems } = readJournal(alone(journal))
  const { decisions, problems: decisionProblems } = readDecisions(alone(log))

  const { changes, used } = readChanges(state)
  const present = state.filter((section) => section !== undefined)
  const comment = lines.find((line) => SEEN_COMMENT.test(line.text))
  const read: Span[] = [
    comment ?? [],
    journal ?? [],
    log ?? [],
    used,
    present.map((each) => ({ ...each, end: each.bodyStart })),
  ].flat()
  const isRead = new Uint8Array(text.length + 1)
  for (const { start, end } of read) isRead.fill(1, start, end + 1)
  const unread = lines.filter((line) => line.text.trim() && !INTROS.includes(line.text) && !isRead[line.start])
  const known = new Set(problems.map(({ code, line }) => `${code} ${line}`))
  const message = 'This is no entry, decision or known change. It will be kept in the journal as plain text.'
  const all = [
    ...problems,
    ...[...entryProblems, ...decisionProblems].filter(({ code, line }) => !known.has(`${code} ${line}`)),
    ...unread.slice(0, 1).map(({ line }) => warning('memory-unknown-pending', line, message)),
  ]
  const source = {
    sessions: body(journal),
    decisions: body(log),
    changes: [comment ?? [], present]
      .flat()
      .map(({ start, end }) => text.slice(start, end))
      .join('\n\n'),
    unread: unread.map((line) => line.text).join('\n'),
  }
  return {
    entries,
    decisions,
    changes,
    ...readSeenComment(comment?.text),
    source,
    problems: inLineOrder(all),
  }
}

function readChanges([task, questions, context]: (Section | undefined)[]): { changes: StateChanges; used: Field[] } {
  const changes: StateChanges = {}
  const used: Field[] = []
  for (const field of readFields(withoutLooseProse(task?.lines ?? [], taskKey), taskKey)) {
    const { key, value } = field
    const status = key === 'status' ? statusOf(value) : null
    if (!key || key === 'updated' || (key === 'status' && !status)) continue
    changes.task = { ...changes.task, [key]: status ?? value }
    used.push(field)
  }
  for (const field of readFields(withoutLooseProse(questions?.lines ?? [], questionKey), questionKey)) {
    if (!field.key) continue
    const list = ((changes.questions ??= {})[field.key] ??= [])
    list.push(field.value)
    used.push(field)
  }
  for (const field of readFields(withoutLooseProse(context?.lines ?? [], contextKey), contextKey)) {
    if (!field.key) continue
    changes.context = { ...changes.context, [field.key]: field.value }
    used.push(field)
  }
  return { changes, used }
}

/** The time in a pending file's name, in ISO form. */
export function pendingTime(path: string): string | undefined {
  const name = /\/(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)(\d{3})Z[^/]*$/.exec(path)
  return name ? `${name.slice(1, 4).join(':')}.${name[4] ?? ''}Z` : undefined
}

/** The day in a pending file's name. */
export function pendingDate(path: string): string | undefined {
  return /\/(\d{4}-\d\d-\d\d)[^/]*$/.exec(path)?.[1]
}
