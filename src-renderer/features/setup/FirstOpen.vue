<script setup lang="ts">
import { FolderPlus } from '@lucide/vue'
import { computed } from 'vue'
import { useOperation } from '../../app/use-operation'
import EmptyState from '../../ui/EmptyState.vue'
import UiButton from '../../ui/UiButton.vue'
import { openSetup } from './dialogs'
import { t } from './messages'

/** What a folder without a vault offers. The slot takes the ways out. */
const props = defineProps<{ projectId: string; message: string; detail: string }>()
const { data } = useOperation(
  'importPreview',
  () => ({ costs: false }),
  () => props.projectId,
)
const found = computed(() => data.value?.items.length ?? 0)
</script>

<template>
  <EmptyState :icon="FolderPlus" :message :detail>
    <div class="offers">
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
