<script setup lang="ts">
import { FolderPlus } from '@lucide/vue'
import { computed } from 'vue'
import { useOperation } from '../../app/use-operation'
import EmptyState from '../../ui/EmptyState.vue'
import { engineText } from '../../ui/engine-text/engine-text'
import UiButton from '../../ui/UiButton.vue'
import { t as sourcesText } from '../sources/messages'
import SourceTable from '../sources/SourceTable.vue'
import { openSetup } from './dialogs'
import { t } from './messages'

/** What a folder without a vault offers. The slot takes the ways out. */
const props = defineProps<{ projectId: string; message: string; detail: string }>()
const { data } = useOperation(
  'importPreview',
  () => ({ costs: false }),
  () => props.projectId,
)
const { data: list } = useOperation(
  'sources',
  () => ({}),
  () => props.projectId,
)
const { data: problems } = useOperation(
  'sourceProblems',
  () => (list.value?.passages ? {} : undefined),
  () => props.projectId,
)
const found = computed(() => data.value?.items.length ?? 0)
</script>

<template>
  <EmptyState
    class="first-open"
    :icon="FolderPlus"
    :message="list?.passages ? sourcesText('found', { n: list.passages }) : message"
    :detail="list?.passages ? t('noTriggers') : detail"
  >
    <div class="offers">
      <div v-if="list?.passages" class="sources">
        <SourceTable :list />
        <details v-if="problems?.issues.length">
          <summary>{{ sourcesText('deadPaths', { n: problems.issues.length }) }}</summary>
          <p v-for="(issue, n) in problems.issues" :key="n" class="meta">
            {{ issue.file }}:{{ issue.line }} · {{ engineText(issue) }}
          </p>
        </details>
      </div>
      <div class="buttons">
        <UiButton variant="primary" @click="openSetup('setup', projectId)">{{ t('setup') }}</UiButton>
        <UiButton @click="openSetup('init', projectId)">{{ t('init') }}</UiButton>
        <UiButton @click="openSetup('import', projectId)">{{ t('import') }}</UiButton>
      </div>
      <p class="meta found" role="status">{{ found ? t('found', { n: found }) : '' }}</p>
      <div class="buttons"><slot /></div>
    </div>
  </EmptyState>
</template>

<style scoped>
.first-open {
  justify-content: safe center;
  overflow-y: auto;
}

.sources {
  width: min(560px, 80vw);
  padding: var(--space-2) var(--space-4);
  border: 1px solid var(--border);
  border-radius: var(--radius-dialog);
  text-align: start;
}

summary {
  padding: var(--space-1) 0;
  color: var(--warning);
  cursor: pointer;
}

details p {
  overflow-wrap: anywhere;
}

.offers {
  display: grid;
  gap: var(--space-3);
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
}

.found {
  min-height: 1lh;
}
</style>
