import { oneLine } from '../../base/text/excerpt'
import { readContext, type ProjectContext } from '../../notes/memory/context'
import { isPendingPath, pendingTime, readPending } from '../../notes/memory/pending'
import { settingsOf, weighPending } from '../../notes/memory/precedence'
import { readQuestions, type Questions } from '../../notes/memory/questions'
import { readTask, type Task } from '../../notes/memory/task'
import type { Setting } from '../../notes/memory/update'
import { FILE_TITLES } from '../../notes/memory/vocabulary'
import type { DocumentData } from '../../project/index/documents'
import type { Project } from '../../project/project'
import { memoryPath } from './files'
import { languageOf } from './write/language'
import { changeState, stampFor, STATE_FILES, type StateFile } from './write/state'

/** A state file as it will be once the pending files are folded in. Lines and offsets are those of `text`. */
export type StateDocument = DocumentData['memory'] & {
  /** The pending files that change it. */
  pending: string[]
}

export interface MemoryState {
  task: (Task & StateDocument) | null
  questions: (Questions & StateDocument) | null
  context: (ProjectContext & StateDocument) | null
  /** The task is the one source of the next step. An entry's "Next" only records what it was then. */
  next: string | null
}

/** For the ids `memory-task`, `memory-questions` and `memory-context`, and those of pending changes. */
export function memoryDocument(project: Project, id: string): StateDocument | undefined {
  const [stored] = project.index.documents('memory', id)
  const name = STATE_FILES.find((file) => id === `memory-${file}`)
  return name ? withPending(project, name, stored) : stored && { ...stored, pending: [] }
}

function withPending(project: Project, name: StateFile, stored?: DocumentData['memory']): StateDocument | undefined {
  let text = stored?.text
  const pending: string[] = []
  let settings: Setting[] | undefined
  for (const { path, text: source } of project.index.documents('memory').filter(({ path }) => isPendingPath(path))) {
    const language = languageOf(`# ${/^- ([^:：]*)/m.exec(source)?.[1] ?? ''}`)
    const { changes: all, seen } = readPending(source)
    if (!all[name]) continue
    settings ??= foldedSettings(project)
    const { changes } = weighPending({ changes: all, seen, at: pendingTime(path) }, { [name]: stored?.text }, settings)
    const changed = changeState(name, text, changes, {
      date: name === 'task' ? stampFor(path, text) : undefined,
      language,
    })
    if (changed !== text) pending.push(path)
    text = changed
  }
  if (text === undefined) return undefined
  const file = stored ?? {
    id: `memory-${name}`,
    title: FILE_TITLES[name].en[0],
    path: pending[0] ?? memoryPath(project, name),
  }
  return { ...file, text, pending }
}

/** The task, questions and context as they stand, with pending changes applied. */
export function memoryState(project: Project): MemoryState {
  const [taskFile, questions, context] = STATE_FILES.map((name) => memoryDocument(project, `memory-${name}`))
  const task = taskFile ? { ...readTask(taskFile.text).task, ...taskFile } : null
  return {
    task,
    questions: questions ? { ...readQuestions(questions.text), ...questions } : null,
    context: context ? { ...readContext(context.text).context, ...context } : null,
    next: task?.next ?? task?.last.next ?? null,
  }
}

function oldestFirst<T extends { path: string; text: string }>(documents: T[]): T[] {
  const age = ({ path }: T): number => (isPendingPath(path) ? 2 : Number(!path.includes('/archive/')))
  if (!documents.some(({ path }) => isPendingPath(path))) return documents.sort((a, b) => age(a) - age(b))
  // A cherry-pick, or a second merge of a squashed branch, brings back a file that was folded before.
  const folded = new Set(documents.filter(({ path }) => !isPendingPath(path)).map(({ text }) => oneLine(text)))
  return documents
    .filter(({ path, text }) => !isPendingPath(path) || !folded.has(oneLine(text)))
    .sort((a, b) => age(a) - age(b))
}

/** Oldest first: the archive, the journal, then pending files. */
export function journalEntries({ index }: Project): DocumentData['journal'][] {
  return oldestFirst(index.documents('journal'))
}

/** What the sessions whose changes are in the memory files have set. */
export function foldedSettings({ index }: Project): Setting[] {
  return settingsOf(index.documents('journal').filter(({ path }) => !isPendingPath(path)))
}

/** Oldest first, pending ones included. */
export function allDecisions({ index }: Project): DocumentData['decision'][] {
  return oldestFirst(index.documents('decision'))
}
