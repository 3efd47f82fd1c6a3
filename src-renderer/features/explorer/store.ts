import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useProjectsStore } from '../../app/projects/store'

export const useExplorerStore = defineStore('explorer', () => {
  const projects = useProjectsStore()
  const query = ref('')
  const scope = ref<'here' | 'everywhere'>('here')
  const hasOthers = computed(() => projects.all.filter(({ state }) => state === 'ready').length > 1)
  const everywhere = computed(() => hasOthers.value && scope.value === 'everywhere')
  /** Set by the search command, and cleared by the sidebar once it exists and has taken the focus. */
  const wantsFocus = ref(false)

  watch(
    () => projects.activeId,
    () => {
      // Opening a result switches the project, and the list must outlive that.
      if (!everywhere.value) query.value = ''
    },
  )
  return { query, scope, hasOthers, everywhere, wantsFocus }
})
