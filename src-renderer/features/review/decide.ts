import { compatibleActions } from '../../../src-main/subjects/review/compatible-actions'
import { showDialog } from '../../app/dialogs'
import { useNavigationStore } from '../../app/navigation'
import { call } from '../../app/bridge'
import { succeeded } from '../../app/toasts'
import { previewWrite, runWrite, undoLatest } from '../../app/writes/write'
import { useProjectsStore } from '../../app/projects/store'
import type { Choice } from './choices'
import { noteIdOf, type Entry } from './entries'
import { t } from './messages'
import { useReviewStore } from './store'

let lastTurn: Promise<unknown> = Promise.resolve()

/** Keys come faster than writes finish, and Undo must follow the decision that it takes back. */
function inTurn(write: () => Promise<unknown>): Promise<unknown> {
  return (lastTurn = lastTurn.then(write, write))
}

export function undoDecision(): Promise<unknown> {
  return inTurn(undoLatest)
}

/** At once, with Undo. `explained` asks for a reason first, and shows the diff. */
export function decideOne(choice: Choice, explained = false): Promise<void> {
  const { verb, entry, decision } = choice
  const { item, project } = entry
  if (explained && !decision) return decideMany([choice])
  if (decision && (explained || verb === 'force')) {
    const props = { decision, noteTitle: item.title, projectId: project.id }
    return showDialog(import('../note-actions/DecisionDialog.vue'), props)
  }
  const options = { done: t(`${verb}-done`, { title: item.title }), projectId: project.id }
  const write = (): Promise<unknown> =>
    decision
      ? runWrite('decide', { decisions: [decision] }, options)
      : runWrite('driftFix', { id: item.ids[0] }, options)
  return useReviewStore().whileDeciding(project.id, [entry], inTurn(write))
}

export function labelOf(choices: Choice[]): string {
  const [verb, ...others] = new Set(choices.map((choice) => choice.verb))
  return t(verb && others.length === 0 ? verb : 'agree')
}

/** One preview and one change for each project. Cancelling one leaves the projects after it alone too. */
export async function decideMany(choices: Choice[], onDecided?: (entries: Entry[]) => void): Promise<void> {
  for (const [{ id: projectId, name }, own] of Map.groupBy(choices, ({ entry }) => entry.project)) {
    const decisions = compatibleActions(own.flatMap(({ decision }) => decision ?? []))
    const n = decisions.length || own.length
    const confirm = labelOf(own)
    const options = {
      title: t('bulkTitle', { action: confirm, n, project: name }),
      done: t('bulkDone', { n }),
      confirm,
      projectId,
    }
    const applied = decisions.length
      ? await previewWrite('decide', { decisions }, options)
      : await previewWrite('driftFix', { ids: own.map(({ entry }) => entry.item.ids[0]) }, options)
    if (!applied) return
    const entries = own.map(({ entry }) => entry)
    onDecided?.(entries)
    void useReviewStore().whileDeciding(projectId, entries)
  }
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
}
