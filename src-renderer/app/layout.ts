import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, type Ref } from 'vue'
import { useNavigationStore } from './navigation'

export interface PaneState {
  open: boolean
  size: number
}

function remembered(name: string, initial: PaneState): Ref<PaneState> {
  return useLocalStorage(`pk.layout.${name}`, initial, { mergeDefaults: true })
}

/** The sizes of the frame's panes and which are open, remembered between launches. */
export const useLayoutStore = defineStore('layout', () => {
  const sidebar = remembered('sidebar', { open: true, size: 260 })
  const navigation = useNavigationStore()
  const besideEditor = remembered('inspector', { open: true, size: 320 })
  // Closed at first: the picture needs the room, and a selected node has its card.
  const besideGraph = remembered('graph-inspector', { open: false, size: 320 })
  const inspector = computed(() => (navigation.view === 'graph' ? besideGraph : besideEditor).value)
  const bottom = remembered('bottom', { open: false, size: 200 })
  const paneId = useLocalStorage('pk.layout.pane', '')
  const foldedPanels = useLocalStorage<Record<string, boolean>>('pk.layout.folded', {})

  function showPane(id: string): void {
    paneId.value = id
    bottom.value.open = true
  }

  function togglePane(id: string): void {
    if (bottom.value.open && paneId.value === id) bottom.value.open = false
    else showPane(id)
  }

  return { sidebar, inspector, bottom, paneId, foldedPanels, showPane, togglePane }
})
