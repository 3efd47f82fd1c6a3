<script setup lang="ts">
import { computed, reactive } from 'vue'
import { useProjectsStore } from '../projects/store'
import PathText from '../../ui/PathText.vue'
import { onStudioEvent } from '../bridge'
import { formatNumber } from '../../ui/i18n'
import { useLayoutStore } from '../layout'
import { t } from '../messages'
import { toasts } from '../toasts'
import { panes, present } from './parts'

const projects = useProjectsStore()
const layout = useLayoutStore()
const indexing = reactive(new Map<string | null, { done: number; total: number }>())
const progress = computed(() => indexing.get(projects.activeId))

onStudioEvent('progress', ({ projectId, done, total }) => {
  if (done < total) indexing.set(projectId, { done, total })
  else indexing.delete(projectId)
})
onStudioEvent('changed', ({ projectId }) => indexing.delete(projectId))
</script>

<template>
  <footer class="status-bar meta">
    <button
      v-for="pane in present(panes)"
      :key="pane.id"
      type="button"
      :aria-expanded="layout.bottom.open && layout.paneId === pane.id"
      @click="layout.togglePane(pane.id)"
    >
      <component :is="pane.icon" v-if="pane.icon" />
      {{ pane.title() }}
      <span v-if="pane.badge?.() !== undefined">{{ formatNumber(pane.badge() ?? 0) }}</span>
    </button>
    <label v-if="progress" class="progress">
      <progress :value="progress.done" :max="progress.total" />
      {{ t('indexing', { done: formatNumber(progress.done), total: formatNumber(progress.total) }) }}
    </label>
    <PathText v-if="projects.active && !toasts.length" class="root" :path="projects.active.root" />
    <slot />
  </footer>
</template>

<style scoped>
.status-bar {
  display: flex;
  flex: none;
  align-items: flex-end;
  margin-top: auto;
  min-height: calc(var(--status-bar) + 1px);
  padding-left: var(--space-1);
  border-top: 1px solid var(--border);
  background: var(--surface-side);
  white-space: nowrap;
}

button,
.progress {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: var(--status-bar);
  padding: 0 var(--space-2);
}

button:hover {
  background: var(--surface-hover);
  color: var(--text);
}

.lucide {
  width: 14px;
  height: 14px;
}

progress {
  width: 80px;
  accent-color: var(--accent);
}

.root {
  margin-left: auto;
  padding: 0 var(--space-3) 0 var(--space-4);
  line-height: var(--status-bar);
}
</style>
