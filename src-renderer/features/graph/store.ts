import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, type ComputedRef } from 'vue'
import type { Layer } from '../../../src-main/core/graph/drawing'
import { useProblemsStore } from '../problems/store'
import type { ProblemCounts } from './filter'

export const useGraphStore = defineStore('graph', () => ({
  layers: useLocalStorage<Layer[]>('pk.graph.layers', ['decision']),
  localDepth: useLocalStorage('pk.graph.depth', 1),
}))

export function useProblemCounts(): ComputedRef<ProblemCounts> {
  const problems = useProblemsStore()
  return computed(() => {
    // A hint, such as that a note is ready to be promoted, earns no red mark.
    const faults = (problems.issues ?? []).filter(({ severity }) => severity !== 'info')
    const byFile = Map.groupBy(faults, ({ file }) => file)
    return new Map([...byFile].map(([file, issues]) => [file, issues.length]))
  })
}
