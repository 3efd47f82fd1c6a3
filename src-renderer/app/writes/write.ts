import type { Result } from '../../../src-main/base/errors'
import type { Input, OperationName, Output } from '../../../src-main/operations/table'
import type { Written } from '../../../src-main/subjects/define'
import { useDocumentsStore } from '../documents/store'
import { useProjectsStore } from '../projects/store'
import { call } from '../bridge'
import { showDialog } from '../dialogs'
import { dismissToast, showToast, succeeded } from '../toasts'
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

/** Saves open notes, so that the write builds on what the user sees, and then applies it. Shows nothing. */
export async function applyWrite<N extends WriteName>(
  projectId: string,
  name: N,
  input: Input<N>,
): Promise<Result<Output<N> & Written>> {
  await useDocumentsStore().saveAll()
  return call(projectId, name, input) as Promise<Result<Output<N> & Written>>
}

/** Earlier offers, which `undoLatest` works back through. */
const offers: (() => Promise<void>)[] = []
let offerToast = 0

export function offerUndo(message: string, undo: () => Promise<Result<unknown>>): void {
  async function run(): Promise<void> {
    if (!offers.includes(run)) return
    offers.splice(offers.indexOf(run), 1)
    dismissToast(offerToast)
    if (succeeded(await undo())) offerToast = showToast(t('undone', { what: message }))
  }
  offers.push(run)
  // One at a time: a run of quick decisions would bury the page under them.
  dismissToast(offerToast)
  offerToast = showToast(message, { tone: 'success', action: { label: t('undo'), run } })
}

/** Takes back the last write made in this window, in whichever project, even after its toast has gone. */
export async function undoLatest(): Promise<void> {
  const run = offers.at(-1)
  if (run) await run()
  else showToast(t('noUndo'))
}

export function announceWrite(done: string, projectId: string, { change }: Written): void {
  const id = change?.id
  if (id) offerUndo(done, () => applyWrite(projectId, 'undo', { change: id }))
  else showToast(change ? done : t('nothing'))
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
  announceWrite(done, projectId, result.value)
  return result.value
}

/** Shows the write's diff, applies it if the user agrees, and offers Undo. Answers undefined if they do not. */
export async function previewWrite<N extends WriteName>(
  name: N,
  input: Input<N>,
  options: PreviewOptions,
): Promise<Output<N> | undefined> {
  let applied: Output<N> | undefined
  const onApplied = (answer: Output<N>): unknown => (applied = answer)
  await showDialog(import('./WriteDialog.vue'), { ...options, name, input, onApplied })
  return applied
}
