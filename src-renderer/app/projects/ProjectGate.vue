<script setup lang="ts">
import { FolderOpen, FolderX } from '@lucide/vue'
import { computed } from 'vue'
import type { ProjectEntry } from '../../../src-main/studio/contract'
import { engineText } from '../../ui/engine-text/engine-text'
import EmptyState from '../../ui/EmptyState.vue'
import UiButton from '../../ui/UiButton.vue'
import { FirstOpen } from '../shell/parts'
import { useCheckoutsStore } from './checkouts'
import { t } from './messages'
import { useProjectsStore } from './store'

// Shown in place of the views while there is no project that they could show.
const projects = useProjectsStore()
const checkouts = useCheckoutsStore()
const project = computed(() => projects.active)

function trouble({ root, failure }: ProjectEntry): string | undefined {
  return failure?.code === 'not-found' ? t('missing', { root }) : failure && engineText(failure)
}
</script>

<template>
  <main class="gate">
    <EmptyState
      v-if="!project"
      :icon="FolderOpen"
      :message="t('none')"
      :detail="t(projects.canChoose ? 'noneDetail' : 'noneServed')"
    >
      <UiButton v-if="projects.canChoose" variant="primary" @click="projects.choose()">{{ t('open') }}</UiButton>
      <UiButton @click="projects.openDemo()">{{ t('openDemo') }}</UiButton>
    </EmptyState>
    <FirstOpen
      v-else-if="!project.failure"
      :project-id="project.id"
      :message="t('empty', { name: checkouts.labelOf(project) })"
      :detail="t('emptyDetail', { root: project.root })"
    >
      <UiButton v-if="projects.canChoose" variant="quiet" @click="projects.choose()">{{ t('openOther') }}</UiButton>
      <UiButton variant="quiet" @click="projects.reopen(project.id)">{{ t('lookAgain') }}</UiButton>
      <UiButton v-if="projects.canClose(project)" variant="quiet" @click="projects.close(project.id)">{{
        t('close')
      }}</UiButton>
    </FirstOpen>
    <EmptyState
      v-else
      :icon="FolderX"
      :message="t('unavailable', { name: checkouts.labelOf(project) })"
      :detail="trouble(project)"
      role="alert"
    >
      <UiButton v-if="projects.canChoose" variant="primary" @click="projects.choose()">{{ t('openOther') }}</UiButton>
      <UiButton @click="projects.reopen(project.id)">{{ t('lookAgain') }}</UiButton>
      <UiButton v-if="projects.canClose(project)" @click="projects.close(project.id)">{{ t('close') }}</UiButton>
    </EmptyState>
  </main>
</template>

<style scoped>
.gate {
  display: flex;
  flex: 1;
  min-width: 0;
  min-height: 0;
  overflow: auto;
}

.gate :deep(.message) {
  font-size: var(--font-section);
  font-weight: 600;
}
</style>
