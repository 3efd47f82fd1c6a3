<script setup lang="ts">
import { computed } from 'vue'
import { useCheckoutsStore } from '../projects/checkouts'
import { useProjectsStore } from '../projects/store'

/** Stands before a dialog's buttons. Among several projects, it says which one they change. */
const { projectId, detail = '' } = defineProps<{ projectId: string | undefined; detail?: string }>()
const projects = useProjectsStore()
const checkouts = useCheckoutsStore()
const text = computed(() => {
  const project = projects.all.length > 1 && projects.all.find(({ id }) => id === projectId)
  return [project && checkouts.labelOf(project), detail].filter(Boolean).join(' · ')
})
</script>

<template>
  <span class="meta truncate write-target">{{ text }}</span>
</template>

<style scoped>
.write-target {
  align-self: center;
  margin-right: auto;
}
</style>
