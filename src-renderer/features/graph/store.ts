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
    const byFile = Map.groupBy(problems.issues ?? [], ({ file }) => file)
    return new Map([...byFile].map(([file, issues]) => [file, issues.length]))
  })
}
