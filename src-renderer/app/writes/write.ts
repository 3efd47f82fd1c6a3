import { shallowRef } from 'vue'
import type { Result } from '../../../src-main/core/errors'
import type { Input, OperationName, Output, Written } from '../../../src-main/operations/table'
import { useDocumentsStore } from '../../features/editor/documents/store'
import { useProjectsStore } from '../../features/projects/store'
import { call } from '../bridge'
import { showToast, succeeded } from '../toasts'
import { t } from './messages'

export type WriteName = { [N in OperationName]: Output<N> extends Written ? N : never }[OperationName]

export interface WriteOptions {
  /** What the toast says beside Undo. */
  done: string
  /** By default, the active project. */
  projectId?: string
}

export interface PreviewOptions extends WriteOptions {
  title: string
  /** The button that applies the change. */
  confirm?: string
  /** Shown when the write would change nothing. */
  nothing?: string
}

/** A change in a project's undo log. */
export interface Undoable {
  projectId: string
  change: string
}

/** Saves open notes, so that the write builds on what the user sees, and then applies it. Shows nothing. */
export async function applyWrite<N extends WriteName>(
  projectId: string,
  name: N,
  input: Input<N>,
): Promise<Result<Output<N> & Written>> {
  await useDocumentsStore().saveAll()
  return call(projectId, name, input) as Promise<Result<Output<N> & Written>>
}

/** Reverts the changes, last first, and says how that went. */
export async function undoChanges(changes: Undoable[]): Promise<void> {
  for (const { projectId, change } of changes.toReversed()) {
    if (!succeeded(await applyWrite(projectId, 'undo', { change }))) return
  }
  showToast(t('undone'))
}

export function undoableOf(projectId: string, { change }: Written): Undoable[] {
  return change?.id ? [{ projectId, change: change.id }] : []
}

export function offerUndo(message: string, changes: Undoable[]): void {
  const action = changes.length ? { label: t('undo'), run: () => undoChanges(changes) } : undefined
  showToast(message, { tone: 'success', action })
}

/** For a small action: applies it at once and offers Undo. A failure is shown, and answers undefined. */
export async function runWrite<N extends WriteName>(
  name: N,
  input: Input<N>,
  { done, projectId = useProjectsStore().readyId }: WriteOptions,
): Promise<Output<N> | undefined> {
  if (!projectId) return undefined
  const result = await applyWrite(projectId, name, input)
  if (!succeeded(result)) return undefined
  if (result.value.change) offerUndo(done, undoableOf(projectId, result.value))
  else showToast(t('nothing'))
  return result.value
}

interface AskedWrite extends PreviewOptions {
  name: WriteName
  input: Input<WriteName>
  settle: (answer?: unknown) => void
}

export const askedWrite = shallowRef<AskedWrite>()

/** Shows the write's diff, applies it if the user agrees, and offers Undo. Answers undefined if they do not. */
export function previewWrite<N extends WriteName>(
  name: N,
  input: Input<N>,
  options: PreviewOptions,
): Promise<Output<N> | undefined> {
  askedWrite.value?.settle()
  return new Promise((resolve) => {
    const settle = (answer?: unknown): void => {
      if (askedWrite.value?.settle === settle) askedWrite.value = undefined
      resolve(answer as Output<N> | undefined)
    }
    askedWrite.value = { ...options, name, input, settle }
  })
}
