import { computed, shallowRef, watch, type Ref } from 'vue'
import type { ProjectEntry } from '../../../src-main/studio/contract'
import type { Health } from '../../app/feature'
import { useOperation } from '../../app/use-operation'
import { useProblemsStore } from './store'
import { useProjectsStore } from '../../app/projects/store'

const BACKGROUND_DELAY_MS = 2000

/** A project's errors and warnings. Undefined until it has been linted once. */
export function useProblemCounts(project: () => ProjectEntry): Ref<Health | undefined> {
  const projects = useProjectsStore()
  const problems = useProblemsStore()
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
  const counts = shallowRef<Health>()
  watch(latest, (found) => (counts.value = found ?? counts.value), { immediate: true })
  return counts
}
