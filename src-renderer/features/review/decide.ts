import type { Output } from '../../../src-main/operations/table'
import { compatibleActions } from '../../../src-main/subjects/review/compatible-actions'
import { showDialog } from '../../app/dialogs'
import { useNavigationStore } from '../../app/navigation'
import { call } from '../../app/bridge'
import { showToast, succeeded } from '../../app/toasts'
import { rereadCode } from '../../app/use-operation'
import { announceWrite, applyWrite, previewWrite, undoLatest } from '../../app/writes/write'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { useProjectsStore } from '../../app/projects/store'
import type { Choice } from './choices'
import { noteIdOf, type Entry } from './entries'
import { t } from './messages'
import { useSeenStore } from './seen'
import { useReviewStore } from './store'

let lastTurn: Promise<unknown> = Promise.resolve()

/** Keys come faster than writes finish, and Undo must follow the decision that it takes back. */
function inTurn<T>(write: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(write, write)
  lastTurn = turn
  return turn
}

export function undoDecision(): Promise<unknown> {
  return inTurn(undoLatest)
}

/** At once, with Undo. `explained` asks for a reason first, and shows the diff. Answers what was refused. */
export async function decideOne(choice: Choice, explained = false): Promise<Entry[]> {
  const [review, seen] = [useReviewStore(), useSeenStore()]
  const { verb, entry } = choice
  const { item, project } = entry
  const decision = choice.decision && seen.asSeen(entry, choice.decision)
  if (explained && !decision) return decideMany([choice])
  if (decision && (explained || verb === 'force')) {
    const props = { decision, noteTitle: item.title, projectId: project.id, onApplied: () => seen.forget(entry) }
    await showDialog(import('../note-actions/DecisionDialog.vue'), props)
    review.refresh()
    return []
  }

  const { title } = item
  const deciding = inTurn(async () => {
    const result = decision
      ? await applyWrite(project.id, 'decide', { decisions: [decision] })
      : await applyWrite(project.id, 'driftFix', { id: item.ids[0] })
    const code = result.ok ? undefined : result.error.code
    if (code === 'stale') rereadCode(project.id)
    if (code === 'stale' || (code === 'conflict' && item.kind === 'edit')) showToast(t('notDecided', { title }))
    else if (succeeded<Output<'decide' | 'driftFix'>>(result)) {
      announceWrite(t(`${verb}-done`, { title }), project.id, result.value)
      seen.forget(entry)
    }
    return result.ok
  })
  await review.whileDeciding(project.id, [entry], deciding)
  return (await deciding) ? [] : [entry]
}

export function labelOf(choices: Choice[]): string {
  const [verb, ...others] = new Set(choices.map((choice) => choice.verb))
  return t(verb && others.length === 0 ? verb : 'agree')
}

/** Answers the ids that clashed and stay in review, or undefined if the user did not go ahead. */
async function previewInProject(project: Entry['project'], own: Choice[]): Promise<string[] | undefined> {
  const [projectId, name] = [project.id, useCheckoutsStore().labelOf(project)]
  const seen = useSeenStore()
  const decisions = compatibleActions(
    own.flatMap(({ entry, decision }) => (decision ? seen.asSeen(entry, decision) : [])),
  )
  const confirm = labelOf(own)
  const title = t('bulkTitle', { action: confirm, n: decisions.length || own.length, project: name })
  const options = { title, done: t('bulkDone', { project: name }), confirm, projectId }
  const titles = new Map(own.map(({ entry: { item } }) => [item.ids[0], item.title]))
  if (decisions.length === 0) return (await previewWrite('driftFix', { ids: [...titles.keys()] }, options)) && []

  let left: string[] | undefined
  const onApplied = ({ skipped }: Output<'decide'>): unknown => (left = skipped.map(({ id }) => id))
  await showDialog(import('./BulkDialog.vue'), { ...options, decisions, titles, onApplied })
  return left
}

/**
 * One preview and one change for each project. Cancelling one leaves the projects after it alone too. Answers the
 * entries that clashed with another decision.
 */
export async function decideMany(choices: Choice[], onDecided?: (entries: Entry[]) => void): Promise<Entry[]> {
  const review = useReviewStore()
  const clashed: Entry[] = []
  for (const [project, own] of Map.groupBy(choices, ({ entry }) => entry.project)) {
    const left = await previewInProject(project, own)
    if (!left) {
      review.refresh()
      break
    }
    const entries = own.map(({ entry }) => entry)
    const isLeft = ({ item }: Entry): boolean => left.includes(item.ids[0])
    onDecided?.(entries)
    clashed.push(...entries.filter(isLeft))
    for (const entry of entries) useSeenStore().forget(entry)
    void review.whileDeciding(
      project.id,
      entries.filter((entry) => !isLeft(entry)),
    )
  }
  return clashed
}

/** Brings the entry's project forward in such a way that Back returns to the inbox. */
export function enterProject({ project }: Entry): void {
  useProjectsStore().activate(project.id)
  useNavigationStore().showView('review')
}

export async function editNote(entry: Entry, id = noteIdOf(entry.item)): Promise<void> {
  const shown = await call(entry.project.id, 'show', { id })
  if (!succeeded(shown)) return
  enterProject(entry)
  useNavigationStore().openNote(shown.value.path)
  // The user's own edit is no news to them.
  useSeenStore().forget(entry)
}
