import { createGlobalState, useLocalStorage } from '@vueuse/core'

export type GraphLayer = 'graph' | 'map'

/** Whether the Graph view shows the notes or the code. */
export const useGraphLayer = createGlobalState(() =>
  useLocalStorage<GraphLayer>('pk.graph.layer', 'graph', { listenToStorageChanges: false }),
)
