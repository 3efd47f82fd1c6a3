<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import EmptyState from '../../ui/EmptyState.vue'
import { t } from './messages'
import { useProjectsStore } from './store'

const projects = useProjectsStore()
const dragging = ref(false)

useEventListener('dragenter', ({ dataTransfer }) => {
  // Images are for the editor. A folder has no type.
  const mayBeFolder = [...(dataTransfer?.items ?? [])].some(
    ({ kind, type }) => kind === 'file' && !type.startsWith('image/'),
  )
  if (projects.canChoose && mayBeFolder) dragging.value = true
})

function drop({ dataTransfer }: DragEvent): void {
  dragging.value = false
  void projects.openDropped([...(dataTransfer?.files ?? [])])
}
</script>

<template>
  <!-- Covers the window, so that nothing under it, the editor included, takes the drop as text. -->
  <div
    v-if="dragging"
    class="drop-zone"
    @dragover.prevent
    @dragleave="dragging = false"
    @pointermove="dragging = false"
    @drop.prevent="drop"
  >
    <EmptyState class="floating" :icon="FolderOpen" :message="t('drop')" />
  </div>
</template>

<style scoped>
.drop-zone {
  position: fixed;
  inset: 0;
  z-index: var(--layer-toast);
  display: grid;
  place-items: center;
  background: var(--scrim);
}

.floating {
  padding: var(--space-6);
  border: 2px dashed var(--accent);
  border-radius: var(--radius-dialog);
  pointer-events: none;
}
</style>
