<script setup lang="ts">
import type { FileVersions } from '../../../src-main/project/changes/change-set'
import DiffView from '../../ui/DiffView.vue'
import PathText from '../../ui/PathText.vue'
import UiBadge from '../../ui/UiBadge.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { t } from './messages'

/** The diff of each file in a change. It scrolls, within the height that it is given. */
defineProps<{ versions: FileVersions[] }>()
const pathOf = ({ from, to }: FileVersions): string => to ?? from ?? ''
</script>

<template>
  <VirtualList
    v-slot="{ item }"
    role="list"
    measure
    :items="versions"
    :item-key="pathOf"
    :row-height="240"
    :label="t('changes')"
  >
    <div class="file">
      <PathText :path="pathOf(item)" />
      <UiBadge v-if="!item.from" tone="success">{{ t('created') }}</UiBadge>
      <UiBadge v-else-if="!item.to" tone="danger">{{ t('removed') }}</UiBadge>
      <UiBadge v-else-if="item.from !== item.to" tone="accent">{{ t('moved') }}</UiBadge>
    </div>
    <p v-if="item.from && item.to && item.from !== item.to" class="file meta origin">
      {{ t('from') }} <PathText :path="item.from" />
    </p>
    <DiffView class="lines" :before="item.before" :after="item.after" :label="pathOf(item)" />
  </VirtualList>
</template>

<style scoped>
.file {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding-bottom: var(--space-1);
  white-space: nowrap;
}

.origin {
  margin-top: calc(-1 * var(--space-1));
}

.lines {
  margin-bottom: var(--space-3);
}
</style>
