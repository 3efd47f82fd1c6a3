<script setup lang="ts">
import { FolderOpen, FolderSearch, FolderX } from '@lucide/vue'
import { computed } from 'vue'
import type { ProjectEntry } from '../../../src-main/operations/studio/contract'
import EmptyState from '../../ui/EmptyState.vue'
import UiButton from '../../ui/UiButton.vue'
import { t } from './messages'
import { useProjectsStore } from './store'

// Shown in place of the views while there is no project that they could show.
const projects = useProjectsStore()
const project = computed(() => projects.active)

function trouble({ name, root, failure }: ProjectEntry): InstanceType<typeof EmptyState>['$props'] & { role?: string } {
  if (!failure) return { icon: FolderSearch, message: t('empty', { name }), detail: t('emptyDetail', { root }) }
  const detail = failure.code === 'not-found' ? t('missing', { root }) : failure.message
  return { icon: FolderX, message: t('unavailable', { name }), detail, role: 'alert' }
}
</script>

<template>
  <main class="gate">
    <EmptyState v-if="!project" :icon="FolderOpen" :message="t('none')" :detail="t('noneDetail')">
      <UiButton variant="primary" @click="projects.choose()">{{ t('open') }}</UiButton>
      <UiButton @click="projects.openDemo()">{{ t('openDemo') }}</UiButton>
    </EmptyState>
    <EmptyState v-else v-bind="trouble(project)">
      <UiButton variant="primary" @click="projects.choose()">{{ t('openOther') }}</UiButton>
      <UiButton @click="projects.reopen(project.id)">{{ t('lookAgain') }}</UiButton>
      <UiButton @click="projects.close(project.id)">{{ t('close') }}</UiButton>
    </EmptyState>
  </main>
</template>

<style scoped>
.gate {
  display: flex;
  flex: 1;
  min-width: 0;
}

.gate :deep(.message) {
  font-size: var(--font-section);
  font-weight: 600;
}
</style>
