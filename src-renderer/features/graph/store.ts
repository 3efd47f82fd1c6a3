import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, type ComputedRef } from 'vue'
import type { Layer } from '../../../src-main/core/graph/drawing'
import { useOperation } from '../../app/use-operation'
import type { ProblemCounts } from './filter'

export const useGraphStore = defineStore('graph', () => ({
  layers: useLocalStorage<Layer[]>('pk.graph.layers', ['decision']),
  localDepth: useLocalStorage('pk.graph.depth', 1),
}))

export function useProblemCounts(): ComputedRef<ProblemCounts> {
  const { data } = useOperation('lint', () => ({}))
  return computed(() => {
    const byFile = Map.groupBy(data.value?.issues ?? [], ({ file }) => file)
    return new Map([...byFile].map(([file, issues]) => [file, issues.length]))
  })
}
