import { computed, ref, shallowReactive, watch, type ComputedRef, type Ref } from 'vue'
import type { Result } from '../../../src-main/base/errors'
import type { ProjectEntry } from '../../../src-main/studio/contract'
import type { Output } from '../../../src-main/operations/table'
import { call, onStudioEvent } from '../../app/bridge'
import { useCheckoutsStore } from '../../app/projects/checkouts'

const PER_PROJECT = 30

interface Everywhere {
  /** In the rail's order: scores from two indexes cannot be compared. */
  answers: ComputedRef<{ project: ProjectEntry; answer: Result<Output<'search'>> }[]>
  pending: Ref<number>
}

/** Searches every open project, each answering in its own time. An undefined query asks nothing. */
export function useSearchEverywhere(query: () => string | undefined): Everywhere {
  const checkouts = useCheckoutsStore()
  const ready = computed(() => checkouts.ordered.filter(({ state }) => state === 'ready'))
  const received = shallowReactive(new Map<string, Result<Output<'search'>>>())
  const pending = ref(0)

  async function search(id: string): Promise<void> {
    const asked = query()
    if (asked === undefined) return
    pending.value++
    const answer = await call(id, 'search', { query: asked, limit: PER_PROJECT })
    if (asked === query()) received.set(id, answer)
    pending.value--
  }

  watch([query, ready], () => ready.value.forEach(({ id }) => void search(id)), { immediate: true })
  onStudioEvent('changed', ({ projectId }) => void search(projectId))

  const answers = computed(() =>
    ready.value.flatMap((project) => {
      const answer = received.get(project.id)
      return answer ? [{ project, answer }] : []
    }),
  )
  return { answers, pending }
}
