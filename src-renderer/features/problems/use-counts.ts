import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { ProjectEntry } from '../../../src-main/studio/contract'
import { useOperation } from '../../app/use-operation'
import { useProblemsStore } from '../problems/store'
import { useReviewStore } from '../review/store'
import { useProjectsStore } from './store'

const BACKGROUND_DELAY_MS = 2000

export interface Health {
  errors: number
  warnings: number
  awaiting: number
}

/** Undefined until the project has been linted once, and while it cannot be. */
export function useHealth(project: () => ProjectEntry): ComputedRef<Health | undefined> {
  const projects = useProjectsStore()
  const problems = useProblemsStore()
  const review = useReviewStore()
  const isActive = computed(() => project().id === projects.activeId)
  const background = useOperation(
    'problemCounts',
    () => (problems.badgesHaveTurn && !isActive.value && project().state === 'ready' ? {} : undefined),
    () => project().id,
    { delay: () => BACKGROUND_DELAY_MS },
  )
  const latest = computed(() => {
    if (!isActive.value) return background.data.value
    const count = (wanted: string): number => problems.issues?.filter(({ severity }) => severity === wanted).length ?? 0
    return problems.issues && { errors: count('error'), warnings: count('warning') }
  })
  // Kept through a switch of projects, so that badges do not blink.
  const counts = shallowRef<typeof latest.value>()
  watch(latest, (found) => (counts.value = found ?? counts.value), { immediate: true })

  return computed(() => {
    const { id, state } = project()
    if (!counts.value || state !== 'ready') return undefined
    return { ...counts.value, awaiting: review.entries.filter((entry) => entry.project.id === id).length }
  })
}
