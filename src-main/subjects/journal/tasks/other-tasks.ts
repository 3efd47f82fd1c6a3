import { readdirSync } from 'node:fs'
import { resolveInside } from '../../../base/files/paths'
import { readProjectText } from '../../../base/files/read'
import { unlessUnreadable } from '../../../base/files/unreadable'
import { headOf, inEveryCheckout } from '../../../base/git/checkout'
import type { Branches } from '../../../base/git/default-branch'
import { localDay } from '../../../base/text/dates'
import { compareText } from '../../../base/text/order'
import { DETACHED, type BranchTask } from '../../../notes/memory/branch-task'
import { isPendingPath } from '../../../notes/memory/pending'
import { readTask, type TaskStatus } from '../../../notes/memory/task'
import type { Project } from '../../../project/project'
import { memoryPath, PENDING_FOLDER } from '../files'
import { branchTaskOf, pendingFileOf } from '../pending-changes'
import { replay, type PendingStep } from '../write/replay'
import { pendingOn, readBlobs } from './history'
import { dayOf, ownBranch, recordedTasks, type Standing } from './own-task'

export interface OtherTask extends Record<'goal' | 'next' | 'blockers' | 'updated', string | null> {
  /** Null for a detached HEAD. */
  branch: string | null
  status: Exclude<TaskStatus, 'idle'>
  /** Neither this clone nor a remote has the branch any more. */
  deleted: boolean
}

interface Worktree {
  root: string
  branch: string | null
}

/** `holder` is the branch on which it was found unmerged, or null for a worktree with a detached HEAD. */
type Found = BranchTask & { holder?: string | null }

const QUIET_DAYS = 14
const DAY_MS = 86_400_000
const NEWEST_FILES = 50

/**
 * The open tasks of the other branches, newest first. One that no worktree has checked out is dropped after two quiet
 * weeks, and with its branch unless it is blocked.
 */
export async function otherTasks(
  project: Project,
  { branches, pending, steps, own }: Standing,
  now: Date,
): Promise<OtherTask[]> {
  if (!branches || !project.layout.memory) return []
  const { root } = project
  const since = new Date(now.getTime() - QUIET_DAYS * DAY_MS)
  const name = ownBranch(root, branches)
  const worktrees = inEveryCheckout(root).flatMap((place) =>
    place === root ? [] : { root: place, branch: headOf(place).branch },
  )
  const [committed, ofDefault] = await Promise.all([
    committedTasks(root, branches, since),
    own && defaultTask(project, branches, steps, worktrees),
  ])
  const found: Found[] = [...recordedTasks(project, pending), ...committed, ...worktrees.flatMap(tasksInWorktree)]
  const takenOver = new Set(found.map(({ from }) => from))
  const latest = new Map<string, Found>()
  for (const one of found.sort((a, b) => compareText(a.at, b.at))) {
    const exists = branches.all.has(one.branch)
    if (one.branch === own?.recorded.branch || one.branch === branches.default) continue
    if (!exists && takenOver.has(one.branch)) continue
    // A renamed branch still holds what it recorded under its old name.
    latest.set((!exists && one.holder) || one.branch, one)
  }
  const side = [...latest].reverse().flatMap(([branch, one]) => {
    const isDetached = branch.startsWith(DETACHED)
    const deleted = !isDetached && !branches.all.has(branch)
    const isGone = deleted || (isDetached && one.holder !== null)
    if (branch === name || (isGone && one.task.status !== 'blocked')) return []
    return { ...one.task, branch: isDetached ? null : branch, updated: dayOf(one), deleted }
  })
  return [...(ofDefault ? [ofDefault] : []), ...side]
    .flatMap(({ branch, status, goal, next, blockers, updated, deleted }): OtherTask | [] => {
      const isQuiet = !!updated && updated < localDay(since)
      if (!status || status === 'idle' || (isQuiet && !worktrees.some((other) => other.branch === branch))) return []
      return { branch, status, goal: goal || null, next: next || null, blockers: blockers || null, updated, deleted }
    })
    .sort((a, b) => compareText(b.updated ?? '', a.updated ?? ''))
}

function tasksIn(path: string, text: string | undefined): BranchTask[] {
  const task = text && isPendingPath(path) ? branchTaskOf(pendingFileOf(path, text)) : undefined
  return task ? [task] : []
}

async function committedTasks(root: string, branches: Branches, since: Date): Promise<Found[]> {
  const { local, current, defaultRefs } = branches
  const side = local.filter((name) => name !== current && name !== branches.default)
  const refs = side.map((name) => `refs/heads/${name}`)
  const [unmerged, merged] = await Promise.all([
    pendingOn(root, refs, defaultRefs, since),
    pendingOn(
      root,
      defaultRefs.filter((ref) => ref !== `refs/heads/${current ?? ''}`),
      [],
      since,
    ),
  ])
  // Of two versions of a file, the newer must come last.
  return [
    ...merged.reverse().flatMap(({ path, text }) => tasksIn(path, text)),
    ...unmerged
      .reverse()
      .flatMap(({ path, text, branch }) => tasksIn(path, text).map((task) => ({ ...task, holder: branch }))),
  ]
}

/** The worktree's own latest task, which may not be committed yet. */
function tasksInWorktree({ root, branch }: Worktree): Found[] {
  const names = unlessUnreadable(() => readdirSync(resolveInside(root, PENDING_FOLDER))) ?? []
  for (const name of names.sort(compareText).slice(-NEWEST_FILES).reverse()) {
    const path = `${PENDING_FOLDER}/${name}`
    const [task] = tasksIn(
      path,
      unlessUnreadable(() => readProjectText(root, path)),
    )
    if (task && (branch ? task.branch === branch : task.branch.startsWith(DETACHED)))
      return [{ ...task, holder: branch }]
  }
  return []
}

/** This checkout's task file is only as new as its last merge, so the default branch's own is read. */
async function defaultTask(
  project: Project,
  { default: branch, defaultRefs: [ref] }: Branches,
  steps: PendingStep[],
  worktrees: Worktree[],
): Promise<(Omit<OtherTask, 'status'> & { status: TaskStatus | null }) | undefined> {
  if (!branch || !ref) return undefined
  const path = memoryPath(project, 'task')
  const place = worktrees.find((worktree) => worktree.branch === branch)?.root
  const [stored] = place
    ? [unlessUnreadable(() => readProjectText(place, path))]
    : await readBlobs(project.root, [`${ref}:./${path}`])
  return { ...readTask(replay('task', stored, steps).text ?? '').task, branch, deleted: false }
}
