import { computed, type ComputedRef } from 'vue'
import type { ProjectEntry } from '../../../src-main/studio/contract'
import type { Health } from '../feature'
import { features } from '../shell/parts'

/** What the features count for a project. Undefined until each of them knows, and while the project is not ready. */
export function useHealth(project: () => ProjectEntry): ComputedRef<Health | undefined> {
  const sources = features.flatMap((feature) => feature.useHealth?.(project) ?? [])
  return computed(() => {
    const counts = sources.map(({ value }) => value)
    if (project().state !== 'ready' || counts.includes(undefined)) return undefined
    return counts.reduce((all, own) => ({ ...all, ...own }), {})
  })
}
