import { defineStore } from 'pinia'
import { computed, effectScope, ref, shallowReactive, watch } from 'vue'
import type { EffectScope } from 'vue'
import type { Output } from '../../../src-main/operations/table'
import { useNavigationStore } from '../../app/navigation'
import { useOperation, type Answer } from '../../app/use-operation'
import { useProblemsStore } from '../problems/store'
import { useProjectsStore } from '../../app/projects/store'
import { entriesOf, type Entry } from './entries'

/** While only the count is in sight, it waits for a pause in the typing and its autosaves. */
const BACKGROUND_DELAY_MS = 2000

interface Inbox {
  scope: EffectScope
  review: Answer<Output<'review'>>
  drift: Answer<Output<'driftDetails'>>
}

/** What awaits a person in every open project. */
export const useReviewStore = defineStore('review', () => {
  const projects = useProjectsStore()
  const navigation = useNavigationStore()
  const problems = useProblemsStore()
  const inboxes = shallowReactive(new Map<string, Inbox>())
  /** Keys of entries that are decided, but still in their project's last answer. */
  const leaving = shallowReactive(new Set<string>())
  /** The project that the inbox is narrowed to, or empty for all of them. */
  const chosenId = ref('')
  const isShown = computed(() => navigation.view === 'review')

  function open(id: string): Inbox | undefined {
    const scope = effectScope(true)
    return scope.run(() => {
      const delay = (): number => (isShown.value ? 0 : BACKGROUND_DELAY_MS)
      const review = useOperation(
        'review',
        () => (isShown.value || problems.badgesHaveTurn ? {} : undefined),
        () => id,
        { delay },
      )
      // Details take a walk through git's history, which a count does not need.
      const wantsDetails = (): boolean =>
        isShown.value && !!review.last.value?.items.some(({ kind }) => kind === 'drift')
      return {
        scope,
        review,
        drift: useOperation(
          'driftDetails',
          () => (wantsDetails() ? {} : undefined),
          () => id,
        ),
      }
    })
  }

  function refresh(): void {
    for (const { review, drift } of inboxes.values()) for (const answer of [review, drift]) answer.refresh()
  }

  watch(
    () => projects.all.filter(({ state }) => state === 'ready').map(({ id }) => id),
    (ids) => {
      for (const [id, { scope }] of inboxes) if (!ids.includes(id) && inboxes.delete(id)) scope.stop()
      for (const id of ids.filter((each) => !inboxes.has(each))) {
        const inbox = open(id)
        if (inbox) inboxes.set(id, inbox)
      }
    },
    { immediate: true },
  )
  watch(isShown, (shown) => shown && refresh())

  const answers = computed(() =>
    projects.all.flatMap((project) => {
      const inbox = inboxes.get(project.id)
      return inbox ? [{ project, ...inbox }] : []
    }),
  )
  const answered = computed(() =>
    answers.value.flatMap(({ project, review, drift }) =>
      // A list that cannot be refreshed stays, under the failure.
      review.error.value?.code === 'no-vault'
        ? []
        : entriesOf(project, review.last.value?.items ?? [], drift.last.value?.details),
    ),
  )

  /** Takes a project's entries off the list at once, so that the next key meets the next one. Any still due return. */
  async function whileDeciding(projectId: string, entries: Entry[], deciding?: Promise<unknown>): Promise<void> {
    const options = new Set(entries.flatMap(({ item }) => item.options ?? []).map(({ id }) => id))
    const companions = answered.value.filter(
      ({ project, item }) => project.id === projectId && item.kind === 'note' && options.has(item.ids[0]),
    )
    const keys = [...entries, ...companions].map(({ key }) => key)
    for (const key of keys) leaving.add(key)
    try {
      await deciding
      const review = inboxes.get(projectId)?.review
      review?.refresh()
      await review?.current()
    } finally {
      for (const key of keys) leaving.delete(key)
    }
  }

  return {
    entries: computed(() => answered.value.filter(({ key }) => !leaving.has(key))),
    chosenId,
    /** What a command on a whole vault acts on: the project that the inbox in sight is narrowed to, or the active one. */
    target: computed(() => {
      const id = (isShown.value && chosenId.value) || projects.readyId
      return projects.all.find((project) => project.id === id)
    }),
    /** The list is in sight, and no newer one is on its way. */
    isSettled: computed(() => isShown.value && answers.value.every(({ review }) => !review.pending.value)),
    loading: computed(() => answers.value.some(({ review }) => !review.data.value && !review.error.value)),
    /** A project with memory alone has nothing to review, which is no failure. */
    failures: computed(() =>
      answers.value.flatMap(({ project, review, drift }) => {
        const error = review.error.value ?? drift.error.value
        return error && error.code !== 'no-vault' ? [{ project, error }] : []
      }),
    ),
    refresh,
    whileDeciding,
  }
})
