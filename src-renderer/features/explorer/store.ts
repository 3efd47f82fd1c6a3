import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useProjectsStore } from '../projects/store'

export const useExplorerStore = defineStore('explorer', () => {
  const projects = useProjectsStore()
  const query = ref('')
  /** Set by the search command, and cleared by the sidebar once it exists and has taken the focus. */
  const wantsFocus = ref(false)

  watch(
    () => projects.activeId,
    () => (query.value = ''),
  )
  return { query, wantsFocus }
})
