<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { DrawnNode } from '../../../src-main/subjects/graph/drawing'
import { typeLabel } from '../../ui/node-types'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import VirtualList from '../../ui/VirtualList.vue'
import type { ProblemCounts } from './filter'
import { t } from './messages'
import NodeBadges from './NodeBadges.vue'

const { nodes, selectedId } = defineProps<{
  nodes: DrawnNode[]
  problems: ProblemCounts
  selectedId: string | undefined
}>()
const emit = defineEmits<{ select: [node: DrawnNode | undefined]; open: [node: DrawnNode] }>()

const selected = computed(() => nodes.findIndex(({ id }) => id === selectedId))
const active = ref(selected.value)
watch(selected, (index) => (active.value = index))

function choose(node: DrawnNode, event: MouseEvent | KeyboardEvent): void {
  if (event instanceof KeyboardEvent || event.detail > 1) emit('open', node)
}
</script>

<template>
  <VirtualList
    v-slot="{ item }"
    v-model:active="active"
    class="node-list"
    :items="nodes"
    :item-key="({ id }) => id"
    :label="t('nodes')"
    @update:active="emit('select', nodes[$event])"
    @open="choose"
  >
    <div class="row">
      <TypeGlyph :type="item.type" :hollow="item.incubating" />
      <span class="truncate">{{ item.title }}</span>
      <NodeBadges :node="item" :problems />
      <span class="meta type">{{ typeLabel(item.type) }}</span>
    </div>
  </VirtualList>
</template>

<style scoped>
.node-list {
  flex: 1;
  min-height: 0;
}

.row {
  display: flex;
  flex: 1;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
  height: 100%;
  padding: 0 var(--space-3);
}

.type {
  flex: none;
  margin-left: auto;
}
</style>
