<script setup lang="ts">
import { Square, SquareCheck, SquareMinus } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { ImportItem } from '../../../src-main/subjects/import/plan'
import InlineText from '../../ui/InlineText.vue'
import PathText from '../../ui/PathText.vue'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiBadge from '../../ui/UiBadge.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { t } from './messages'

/** A file's row stands for all of its items. */
interface Row {
  source: string
  items: ImportItem[]
  item?: ImportItem
}

const props = defineProps<{ items: ImportItem[]; picked: Set<string> }>()
const emit = defineEmits<{ pick: [items: ImportItem[], isPicked: boolean] }>()
const BOXES = { true: SquareCheck, false: Square, mixed: SquareMinus }
const list = useTemplateRef('list')
const active = ref(0)
const rows = computed(() =>
  [...Map.groupBy(props.items, ({ source }) => source)].flatMap(([source, items]): Row[] => [
    { source, items },
    ...items.map((item) => ({ source, items: [item], item })),
  ]),
)
const shown = computed(() => rows.value[active.value]?.items[0])

function stateOf({ items }: Row): keyof typeof BOXES {
  const count = items.filter(({ id }) => props.picked.has(id)).length
  return count === 0 ? 'false' : count === items.length ? 'true' : 'mixed'
}

function toggle(row: Row | undefined): void {
  if (row) emit('pick', row.items, stateOf(row) !== 'true')
}

onMounted(() => list.value?.focus())
</script>

<template>
  <div class="pick-list">
    <VirtualList
      ref="list"
      v-slot="{ item: row }"
      v-model:active="active"
      :items="rows"
      :item-key="(row) => row.item?.id ?? row.source"
      :label="t('list')"
      :row-attrs="(row) => ({ 'aria-checked': stateOf(row) })"
      @open="toggle"
      @keydown.space.prevent="toggle(rows[active])"
    >
      <component :is="BOXES[stateOf(row)]" class="box" :class="{ inner: row.item, off: stateOf(row) === 'false' }" />
      <template v-if="row.item">
        <TypeGlyph :type="row.item.type" />
        <span class="truncate">{{ row.item.title }}</span>
        <UiBadge v-if="row.item.options > 1">{{ t('options', { n: row.item.options }) }}</UiBadge>
        <UiBadge v-if="row.item.retired">{{ t('retired') }}</UiBadge>
        <UiBadge v-if="row.item.state === 'changed'" tone="accent">{{ t('reworded') }}</UiBadge>
      </template>
      <template v-else>
        <PathText :path="row.source" />
        <span class="meta">{{ row.items.length }}</span>
      </template>
    </VirtualList>
    <p v-if="shown" class="passage">
      <span class="meta line">{{ t('line', { n: shown.line }) }}</span>
      <InlineText :text="shown.summary" />
    </p>
  </div>
</template>

<style scoped>
.pick-list {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

.box {
  color: var(--accent);
}

.off {
  color: var(--text-muted);
}

.inner {
  margin-left: var(--space-4);
}

.line {
  margin-right: var(--space-2);
}

.passage {
  flex: none;
  height: calc(3lh + var(--space-4));
  padding: var(--space-2);
  overflow: auto;
  border-top: 1px solid var(--border);
  overflow-wrap: anywhere;
}
</style>
