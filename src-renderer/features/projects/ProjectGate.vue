<script setup lang="ts">
import { FolderOpen, FolderSearch } from '@lucide/vue'
import { computed } from 'vue'
import EmptyState from '../../ui/EmptyState.vue'
import FailedState from '../../ui/FailedState.vue'
import UiButton from '../../ui/UiButton.vue'
import { t } from './messages'
import { useProjectsStore } from './store'

// Shown in place of the views while there is no project that they could show.
const projects = useProjectsStore()
const project = computed(() => projects.active)
</script>

<template>
  <main class="gate">
    <EmptyState v-if="!project" :icon="FolderOpen" :message="t('none')" :detail="t('noneDetail')">
      <UiButton variant="primary" @click="projects.choose()">{{ t('open') }}</UiButton>
      <UiButton @click="projects.openDemo()">{{ t('openDemo') }}</UiButton>
    </EmptyState>
    <component
      :is="project.failure ? FailedState : EmptyState"
      v-else
      v-bind="
        project.failure
          ? { error: project.failure, title: t('unavailable', { name: project.name }) }
          : {
              icon: FolderSearch,
              message: t('empty', { name: project.name }),
              detail: t('emptyDetail', { root: project.root }),
            }
      "
    >
      <UiButton variant="primary" @click="projects.choose()">{{ t('openOther') }}</UiButton>
      <UiButton @click="projects.reopen(project.id)">{{ t('lookAgain') }}</UiButton>
      <UiButton @click="projects.close(project.id)">{{ t('close') }}</UiButton>
    </component>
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
