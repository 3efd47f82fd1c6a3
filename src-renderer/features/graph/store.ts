import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, type ComputedRef } from 'vue'
import type { Layer } from '../../../src-main/subjects/graph/drawing'
import { useProblemsStore } from '../problems/store'
import type { ProblemCounts } from './filter'

export const useGraphStore = defineStore('graph', () => ({
  layers: useLocalStorage<Layer[]>('pk.graph.layers', ['decision']),
  localDepth: useLocalStorage('pk.graph.depth', 1),
}))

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
