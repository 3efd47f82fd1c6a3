<script setup lang="ts">
import { CircleAlert, FolderSearch, FolderX, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { ProjectEntry } from '../../../src-main/studio/contract'
import UiTooltip from '../../ui/UiTooltip.vue'
import { useCheckoutsStore } from './checkouts'
import { t } from './messages'
import { useProjectsStore } from './store'
import { useHealth } from './use-health'

const MAX_SHOWN = 99

const { project } = defineProps<{ project: ProjectEntry }>()
const projects = useProjectsStore()
const checkouts = useCheckoutsStore()
const health = useHealth(() => project)

const caption = computed(() => {
  const name = checkouts.labelOf(project)
  return project.state === 'ready' ? name : t(project.state, { name })
})
const report = computed(() => {
  if (!health.value) return undefined
  const { errors, warnings, awaiting } = health.value
  const parts = [
    errors && t('errors', { n: errors }),
    warnings && t('warnings', { n: warnings }),
    awaiting && t('awaiting', { n: awaiting }),
  ]
  return parts.filter(Boolean).join(' · ') || t('healthy')
})
</script>

<template>
  <UiTooltip :text="[caption, report, project.root].filter(Boolean).join('\n')" side="right">
    <button
      type="button"
      class="project"
      :class="project.state"
      :data-letters="checkouts.lettersOf(project)"
      :aria-label="caption"
      :aria-description="report"
      :aria-current="project.id === projects.activeId"
      @click="projects.activate(project.id)"
    >
      <span
        v-if="health?.awaiting"
        class="count"
        :data-letters="health.awaiting > MAX_SHOWN ? `${MAX_SHOWN}+` : health.awaiting"
      />
      <FolderX v-if="project.state === 'unavailable'" class="mark danger" />
      <FolderSearch v-else-if="project.state === 'empty'" class="mark" />
      <CircleAlert v-else-if="health?.errors" class="mark danger" />
      <TriangleAlert v-else-if="health?.warnings" class="mark" />
    </button>
  </UiTooltip>
</template>

<style scoped>
.project {
  position: relative;
  width: 32px;
  height: 32px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--surface);
  color: var(--text-muted);
  font-size: var(--font-meta);
  font-weight: 600;
  text-align: center;
  white-space: nowrap;
  outline-offset: 1px;
}

/* Drawn, not written: as text it would differ from the name that speech control listens for. */
[data-letters]::before {
  content: attr(data-letters);
}

.project:not(.ready) {
  border-color: var(--border-strong);
  border-style: dashed;
}

.project:hover {
  border-color: var(--border-strong);
  color: var(--text);
}

.project[aria-current='true'] {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}

.mark {
  position: absolute;
  right: -5px;
  bottom: -5px;
  width: 15px;
  height: 15px;
  padding: 1px;
  border-radius: 5px;
  background: var(--surface-side);
  color: var(--warning);
}

.danger {
  color: var(--danger);
}

.count {
  position: absolute;
  top: -6px;
  right: -6px;
  min-width: 13px;
  padding: 0 2px;
  border: 1px solid var(--accent);
  border-radius: 8px;
  background: var(--surface);
  color: var(--accent);
  font-size: 10px;
  line-height: 11px;
}
</style>
