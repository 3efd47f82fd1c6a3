import { oneLine } from '../../base/text/excerpt'
import { readContext, type ProjectContext } from '../../notes/memory/context'
import { isPendingPath, pendingTime, readPendingChanges } from '../../notes/memory/pending'
import { pendingWeigher, settingsOf } from '../../notes/memory/precedence'
import { readQuestions, type Questions } from '../../notes/memory/questions'
import { readTask, type Task } from '../../notes/memory/task'
import type { Setting } from '../../notes/memory/update'
import { FILE_TITLES } from '../../notes/memory/vocabulary'
import type { DocumentData } from '../../project/index/documents'
import type { Project } from '../../project/project'
import { memoryPath } from './files'
import { languageOf } from './write/language'
import { replay, type PendingStep } from './write/replay'
import { STATE_FILES, type StateFile } from './write/state'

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
  const name = STATE_FILES.find((file) => id === `memory-${file}`)
  if (name) return withPending(project, name, pendingSteps(project))
  const [stored] = project.index.documents('memory', id)
  return stored && { ...stored, pending: [] }
}

export function storedText({ index }: Project, name: StateFile): string | undefined {
  return index.documents('memory', `memory-${name}`)[0]?.text
}

/** Weighs pending changes against the memory files as they are stored. */
export function weigherOf(project: Project): ReturnType<typeof pendingWeigher> {
  const files = { task: storedText(project, 'task'), context: storedText(project, 'context') }
  return pendingWeigher(files, foldedSettings(project))
}

function pendingSteps(project: Project): PendingStep[] {
  const documents = project.index.documents('memory').filter(({ path }) => isPendingPath(path))
  if (documents.length === 0) return []
  const weigh = weigherOf(project)
  return documents.map(({ path, text }) => ({
    path,
    changes: weigh({ ...readPendingChanges(text), at: pendingTime(path) }).changes,
    language: languageOf(`# ${/^- ([^:：]*)/m.exec(text)?.[1] ?? ''}`),
  }))
}

function withPending(project: Project, name: StateFile, steps: PendingStep[]): StateDocument | undefined {
  const [stored] = project.index.documents('memory', `memory-${name}`)
  const { text, changedBy: pending } = replay(name, stored?.text, steps)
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
  const steps = pendingSteps(project)
  const [taskFile, questions, context] = STATE_FILES.map((name) => withPending(project, name, steps))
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
function foldedSettings({ index }: Project): Setting[] {
  return settingsOf(index.documents('journal').filter(({ path }) => !isPendingPath(path)))
}

/** Oldest first, pending ones included. */
export function allDecisions({ index }: Project): DocumentData['decision'][] {
  return oldestFirst(index.documents('decision'))
}
