<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue'
import type { Match } from '../../../../src-main/subjects/checks/report'
import PathText from '../../../ui/PathText.vue'
import VirtualList from '../../../ui/VirtualList.vue'
import { t } from './messages'

defineProps<{ matches: Match[] }>()
const CodeDialog = defineAsyncComponent(() => import('../../code/CodeDialog.vue'))
const opened = shallowRef<Match>()
const placeOf = ({ path, line }: Match): string => `${path}:${line}`
</script>

<template>
  <VirtualList
    v-slot="{ item }"
    class="rows"
    :items="matches"
    :item-key="placeOf"
    :row-height="44"
    :label="t('matches')"
    :row-attrs="() => ({ 'aria-selected': false })"
    @open="opened = $event"
  >
    <span class="match">
      <PathText class="meta" :path="placeOf(item)" />
      <span class="truncate mono" :title="item.text">{{ item.text }}</span>
    </span>
  </VirtualList>
  <CodeDialog v-if="opened" :path="placeOf(opened)" @close="opened = undefined" />
</template>

<style scoped>
.rows {
  max-height: calc(5.5 * 44px);
  margin: 0 calc(-1 * var(--space-2));
}

.match {
  display: flex;
  flex-direction: column;
  min-width: 0;
}
</style>
