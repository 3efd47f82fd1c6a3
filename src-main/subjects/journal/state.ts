import { branchesOf } from '../../base/git/default-branch'
import { oneLine } from '../../base/text/excerpt'
import { DETACHED, withoutKeptTask } from '../../notes/memory/branch-task'
import { readContext, type ProjectContext } from '../../notes/memory/context'
import { isPendingPath } from '../../notes/memory/pending'
import { readQuestions, type Questions } from '../../notes/memory/questions'
import { readTask, type Task } from '../../notes/memory/task'
import { FILE_TITLES } from '../../notes/memory/vocabulary'
import type { DocumentData } from '../../project/index/documents'
import type { Project } from '../../project/project'
import { memoryPath } from './files'
import { pendingFiles, weigherOf, type PendingFile } from './pending-changes'
import { otherTasks, type OtherTask } from './tasks/other-tasks'
import { ownBranch, ownTask, type Standing } from './tasks/own-task'
import { replay, type PendingStep } from './write/replay'
import { STATE_FILES, type StateFile } from './write/state'

/** A state file as it will be once the pending files are folded in. Lines and offsets are those of `text`. */
export type StateDocument = DocumentData['memory'] & {
  /** The pending files that change it. */
  pending: string[]
}

export interface CurrentTask extends Task, StateDocument {
  /** The side branch that is checked out. */
  branch: string | null
  /** The branch that the task came from, until this one records its own. */
  inheritedFrom: string | null
}

export interface MemoryState {
  task: CurrentTask | null
  otherTasks: OtherTask[]
  questions: (Questions & StateDocument) | null
  context: (ProjectContext & StateDocument) | null
  /** The task is the one source of the next step. An entry's "Next" only records what it was then. */
  next: string | null
}

function stepsOf(project: Project, pending: PendingFile[], defaultBranch?: string): PendingStep[] {
  if (pending.length === 0) return []
  const weigh = weigherOf(project, pending, defaultBranch)
  return pending.map((file) => ({ ...file, changes: weigh(file).changes }))
}

export async function standingOf(project: Project): Promise<Standing> {
  const pending = pendingFiles(project)
  const branches = project.layout.memory ? await branchesOf(project.root) : undefined
  const steps = stepsOf(project, pending, branches?.default)
  return { branches, pending, steps, own: await ownTask(project, branches, pending) }
}

/** For the ids `memory-task`, `memory-questions` and `memory-context`, and those of pending changes. */
export async function memoryDocument(project: Project, id: string): Promise<StateDocument | undefined> {
  const name = STATE_FILES.find((file) => id === `memory-${file}`)
  if (name === 'task') return taskDocument(project, await standingOf(project))
  if (name) return withPending(project, name, stepsOf(project, pendingFiles(project)))
  const [stored] = project.index.documents('memory', id)
  return stored && { ...stored, pending: [] }
}

/** The task of the branch that is checked out. */
export function taskDocument(project: Project, { own, steps }: Standing): StateDocument | undefined {
  if (!own) return withPending(project, 'task', steps)
  const pending = own.recorded.file ? [own.recorded.file.path] : []
  const path = pending[0] ?? memoryPath(project, 'task')
  return { id: 'memory-task', title: FILE_TITLES.task.en[0], path, text: own.text, pending }
}

function currentTask(project: Project, standing: Standing): CurrentTask | null {
  const file = taskDocument(project, standing)
  if (!file) return null
  const { branches, own } = standing
  const name = branches && ownBranch(project.root, branches)
  const source = own?.recorded.branch ?? branches?.default
  const isInherited = !!source && source !== name && !source.startsWith(DETACHED)
  return {
    ...readTask(file.text).task,
    ...file,
    branch: name && name !== branches?.default ? name : null,
    inheritedFrom: isInherited ? source : null,
  }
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
export async function memoryState(project: Project, now = new Date()): Promise<MemoryState> {
  const standing = await standingOf(project)
  const questions = withPending(project, 'questions', standing.steps)
  const context = withPending(project, 'context', standing.steps)
  const task = currentTask(project, standing)
  return {
    task,
    otherTasks: await otherTasks(project, standing, now),
    questions: questions ? { ...readQuestions(questions.text), ...questions } : null,
    context: context ? { ...readContext(context.text).context, ...context } : null,
    next: task?.next ?? task?.last.next ?? null,
  }
}

function oldestFirst<T extends { path: string; text: string }>(documents: T[]): T[] {
  const age = ({ path }: T): number => (isPendingPath(path) ? 2 : Number(!path.includes('/archive/')))
  if (!documents.some(({ path }) => isPendingPath(path))) return documents.sort((a, b) => age(a) - age(b))
  // A cherry-pick, or a second merge of a squashed branch, brings back a file that was folded before.
  const folded = new Set(
    documents.filter(({ path }) => !isPendingPath(path)).map(({ text }) => oneLine(withoutKeptTask(text))),
  )
  return documents
    .filter(({ path, text }) => !isPendingPath(path) || !folded.has(oneLine(text)))
    .sort((a, b) => age(a) - age(b))
}

/** Oldest first: the archive, the journal, then pending files. */
export function journalEntries({ index }: Project): DocumentData['journal'][] {
  return oldestFirst(index.documents('journal'))
}

/** Oldest first, pending ones included. */
export function allDecisions({ index }: Project): DocumentData['decision'][] {
  return oldestFirst(index.documents('decision'))
}
