import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { z } from 'zod'
import { LAYERS } from '../../../src-main/subjects/graph/drawing'
import { useProjectsStore } from '../../app/projects/store'
import { useProblemsStore } from '../problems/store'
import { MARKS, type ProblemCounts } from './filter'
import type { Placements } from './layout/placement'
import { loadPlacements, savePlacement } from './layout/saved-placements'
import { FIRST_VIEW, type ViewState } from './view-state'

const storedView = z
  .object({
    text: z.string(),
    hidden: z.array(z.string()),
    only: z.array(z.enum(MARKS)),
    layers: z.array(z.enum(LAYERS)),
    centreId: z.string().optional(),
    depth: z.int().min(1).max(3),
    listed: z.boolean(),
  })
  .catch(FIRST_VIEW)

/** What is shown and where it stands, kept for each project. */
export const useGraphStore = defineStore('graph', () => {
  const projects = useProjectsStore()
  const root = computed(() => projects.active?.root)
  // Another tab has its own view, and must not move this one.
  const stored = useLocalStorage<object>(
    () => `pk.graph.view.${root.value ?? ''}`,
    {},
    {
      writeDefaults: false,
      flush: 'sync',
      listenToStorageChanges: false,
    },
  )
  const current = shallowRef(FIRST_VIEW)
  const view = computed<ViewState>({ get: () => current.value, set: (next) => (stored.value = current.value = next) })
  const saved = shallowRef<{ root: string; placements: Placements }>()

  watch(
    root,
    async (now) => {
      current.value = storedView.parse({ ...FIRST_VIEW, ...stored.value })
      saved.value = undefined
      if (now === undefined) return
      const placements = await loadPlacements(now)
      if (now === root.value) saved.value = { root: now, placements }
    },
    { immediate: true },
  )

  function save(picture: keyof Placements): void {
    if (saved.value) savePlacement(saved.value.root, picture, saved.value.placements[picture])
  }

  return { view, saved, save, localDepth: useLocalStorage('pk.graph.depth', 1) }
})

export function useProblemCounts(): ComputedRef<ProblemCounts> {
  const problems = useProblemsStore()
  return computed<ProblemCounts>((before) => {
    // A hint, such as that a note is ready to be promoted, earns no red mark.
    const faults = (problems.issues ?? []).filter(({ severity }) => severity !== 'info')
    const byFile = Map.groupBy(faults, ({ file }) => file)
    // Each pause in typing brings new issues, and seldom new counts to draw.
    const isSame =
      before?.size === byFile.size && [...byFile].every(([file, { length }]) => before.get(file) === length)
    return isSame ? before : new Map([...byFile].map(([file, issues]) => [file, issues.length]))
  })
}
