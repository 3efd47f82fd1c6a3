import { headOf } from '../../../base/git/checkout'
import { isDefault, type Branches } from '../../../base/git/default-branch'
import { localDay } from '../../../base/text/dates'
import { oneLine } from '../../../base/text/excerpt'
import { compareText } from '../../../base/text/order'
import { readKeptTask, wholeTask, type BranchTask } from '../../../notes/memory/branch-task'
import { isPendingPath, pendingTime } from '../../../notes/memory/pending'
import { fingerprintsOf } from '../../../notes/memory/precedence'
import { readTask } from '../../../notes/memory/task'
import type { Fingerprints, TaskChanges } from '../../../notes/memory/update'
import { TASK_FIELDS } from '../../../notes/memory/vocabulary'
import type { Project } from '../../../project/project'
import { memoryPath, PENDING_FOLDER } from '../files'
import { branchTaskOf, foldedSettings, storedText, type PendingFile } from '../pending-changes'
import { languageOf, type Language } from '../write/language'
import type { PendingStep } from '../write/replay'
import { emptyFile } from '../write/state'
import { changeTask } from '../write/task'
import { changedOnBranch, cutAt } from './history'

/** With its file, while that is pending. */
export type RecordedTask = BranchTask & { file?: PendingFile }

interface OwnTask {
  /** The side branch that recorded it: this one, or the one that this was cut or renamed from. */
  recorded: RecordedTask
  /** In the form of a task file. */
  text: string
}

/** Where a checkout stands among the branches, and what waits in its pending files. */
export interface Standing {
  branches: Branches | undefined
  pending: PendingFile[]
  steps: PendingStep[]
  own: OwnTask | undefined
}

/** Every side branch's task that this checkout's files hold, oldest first. */
export function recordedTasks({ index }: Project, pending: PendingFile[]): RecordedTask[] {
  const kept = index
    .documents('journal')
    .flatMap(({ path, text }) => (!isPendingPath(path) && readKeptTask(text)) || [])
  const waiting = pending.flatMap((file) => {
    const task = branchTaskOf(file)
    return task ? { ...task, file } : []
  })
  return [...kept, ...waiting].sort((a, b) => compareText(a.at, b.at))
}

/** A branch that is being rebased counts as checked out. */
export function ownBranch(root: string, branches: Branches | undefined): string | undefined {
  return branches?.current ?? headOf(root).branch ?? undefined
}

/** Undefined where the task file holds the task: on the default branch, and on one that has recorded none. */
export async function ownTask(
  project: Project,
  branches: Branches | undefined,
  pending: PendingFile[],
): Promise<OwnTask | undefined> {
  const { root } = project
  const name = ownBranch(root, branches)
  if (!branches || isDefault(branches) || (name && name === branches.default)) return undefined
  const all = recordedTasks(project, pending).filter(({ branch }) => branch !== branches.default)
  if (all.length === 0) return undefined
  const taskFile = memoryPath(project, 'task')
  const changed = await changedOnBranch(root, branches, [PENDING_FOLDER, taskFile])
  const isUnmerged = ({ file }: RecordedTask): boolean => !!file && changed.has(file.path)

  let named = all.findLast(({ branch }) => branch === name)
  // Names are used again, and a task from before the branch was cut is its namesake's.
  if (name && named && !isUnmerged(named) && named.at < ((await cutAt(root, name)) ?? '')) named = undefined
  const recorded = named ?? all.findLast(isUnmerged)
  if (!recorded) return undefined

  const unnamed = pending.filter(({ owner, path }) => !owner && changed.has(path))
  const later = unnamed.filter(({ path }) => (pendingTime(path) ?? '') > recorded.at)
  const byHand = changed.has(taskFile) ? editsByHand(project, recorded.file?.seen ?? {}) : {}
  const task = [...later.map(({ changes }) => changes.task), byHand].reduce<TaskChanges>(
    (sum, changes) => ({ ...sum, ...changes }),
    recorded.task,
  )
  const stored = storedText(project, 'task') ?? ''
  const language = recorded.file?.language ?? languageOf(stored, readTask(stored).task.fields)
  return { recorded, text: taskText(wholeTask(task), dayOf(recorded), language) }
}

export function dayOf({ at }: BranchTask): string | null {
  const time = new Date(at)
  return Number.isNaN(time.getTime()) ? null : localDay(time)
}

/** The parts of the task file that the branch's last session did not see, and that no session has set. */
function editsByHand(project: Project, seen: Fingerprints): TaskChanges {
  const text = storedText(project, 'task')
  if (text === undefined) return {}
  const task = wholeTask(readTask(text).task)
  const held = fingerprintsOf('task', text, { task })
  const set = Object.fromEntries(foldedSettings(project).flatMap(({ values }) => Object.entries(values)))
  const isEdited = (part: string): boolean => ![seen[part], set[part]].includes(held[part])
  return Object.fromEntries(Object.entries(task).filter(([key]) => isEdited(`task.${key}`)))
}

function taskText(task: TaskChanges, day: string | null, language: Language): string {
  const text = changeTask(emptyFile('task', language), task, undefined)
  return day ? `${text}\n${TASK_FIELDS.updated[language][0]}: ${day}\n` : text
}

/**
 * The whole task of a side branch after a session's changes. A task that the branch only started with is dropped if it
 * is over or the session states another goal.
 */
export function taskAfter(text: string, isInherited: boolean, changes: TaskChanges): TaskChanges {
  const before = wholeTask(readTask(text).task)
  const given = Object.fromEntries(Object.entries<unknown>(changes).filter(([, value]) => value !== undefined))
  const isOtherGoal = !!changes.goal && oneLine(changes.goal) !== oneLine(before.goal ?? '')
  const startsAnew = isInherited && (isOtherGoal || before.status === 'idle')
  return wholeTask({ ...(startsAnew ? { status: changes.goal ? 'in-progress' : 'idle' } : before), ...given })
}
