import { readKeptTask, type BranchTask } from '../../notes/memory/branch-task'
import { isPendingPath, pendingTime, readPendingChanges, type PendingChanges } from '../../notes/memory/pending'
import { pendingWeigher, settingsOf, type Weighed } from '../../notes/memory/precedence'
import { readTask } from '../../notes/memory/task'
import type { Setting } from '../../notes/memory/update'
import type { Project } from '../../project/project'
import { languageOf, type Language } from './write/language'
import type { StateFile } from './write/state'

export interface PendingFile extends PendingChanges {
  path: string
  language: Language
}

export function storedText({ index }: Project, name: StateFile): string | undefined {
  return index.documents('memory', `memory-${name}`)[0]?.text
}

export function pendingFileOf(path: string, text: string): PendingFile {
  return { ...readPendingChanges(text), path, language: languageOf(`# ${/^- ([^:：]*)/m.exec(text)?.[1] ?? ''}`) }
}

/** Those that change the task, questions or context, oldest first. */
export function pendingFiles({ index }: Project): PendingFile[] {
  return index.documents('memory').flatMap(({ path, text }) => (isPendingPath(path) ? pendingFileOf(path, text) : []))
}

/** Undefined for a file that names no branch, as earlier releases wrote them. */
export function branchTaskOf({ owner, changes, path }: PendingChanges & { path: string }): BranchTask | undefined {
  return owner && changes.task && { ...owner, at: pendingTime(path) ?? '', task: changes.task }
}

/** What the sessions whose changes are in the memory files have set there. */
export function foldedSettings({ index }: Project): Setting[] {
  const folded = index.documents('journal').filter(({ path }) => !isPendingPath(path))
  return settingsOf(folded, (entry) => !readKeptTask(entry))
}

/**
 * Weighs pending changes against the memory files as they are stored. A side branch's task stays out of the task
 * file, unless it is that file's own task and the branch has finished it.
 */
export function weigherOf(
  project: Project,
  pending: PendingFile[],
  defaultBranch: string | undefined,
): (file: PendingChanges & { path: string }) => Weighed {
  const files = { task: storedText(project, 'task'), context: storedText(project, 'context') }
  const weigh = pendingWeigher(files, foldedSettings(project))
  const { goal } = readTask(files.task ?? '').task
  const latest = new Map(pending.map(({ owner, path }) => [owner?.branch, path]))
  return ({ owner, path, changes, seen }) => {
    const { task } = changes
    const finishes = !!goal && task?.goal === goal && task.status === 'idle' && latest.get(owner?.branch) === path
    const isShared = !owner || owner.branch === defaultBranch || finishes
    return weigh({ changes: isShared ? changes : { ...changes, task: undefined }, seen, at: pendingTime(path) })
  }
}
