<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, shallowReactive, watch } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import type { CellEdit } from '../../../src-main/subjects/table/edit-cells'
import type { Selection } from '../../../src-main/subjects/table/rows'
import { formatNumber } from '../../ui/i18n'
import IconButton from '../../ui/IconButton.vue'
import SuggestInput from '../inspector/form/SuggestInput.vue'
import { columnLabel } from './labels'
import { t } from './messages'

/** The items of a list, across the notes. Each is added to all or removed from all, and the rest stay as they are. */
const { column, held } = defineProps<{ column: Column; held: Selection }>()
const emit = defineEmits<{ edit: [edit: CellEdit | undefined] }>()

const total = held.notes.length
const source = column.kind === 'paths' ? (column.key ? 'folders' : 'files') : column.targets
const isLiteral = column.kind === 'literals'
const wanted = shallowReactive(new Map<string, boolean>())
const items = computed(() => {
  const isNew = (item: string): boolean => !held.values.some(({ value }) => value === item)
  // New items come first, where a long list still shows them.
  const counts = new Map([...wanted.keys()].filter(isNew).map((item) => [item, 0]))
  for (const { value, count } of held.values) counts.set(value, count)
  for (const [item, isWanted] of wanted) counts.set(item, isWanted ? total : 0)
  return [...counts].filter(([, count]) => count > 0)
})

function add(text: string): void {
  const added = isLiteral || source ? [text] : text.split(/[,，、]/).flatMap((item) => item.trim() || [])
  for (const item of added) wanted.set(item, true)
}

function choose({ target }: Event): void {
  if (!(target instanceof HTMLSelectElement) || !target.value) return
  wanted.set(target.value, true)
  target.value = ''
}

watch(wanted, () => {
  const those = (isWanted: boolean): string[] => [...wanted.keys()].filter((item) => wanted.get(item) === isWanted)
  emit('edit', { add: those(true), remove: those(false) })
})
</script>

<template>
  <div class="items-editor">
    <span class="truncate">{{ columnLabel(column) }}</span>
    <select
      v-if="column.values"
      class="field"
      :aria-label="t('addTo', { field: columnLabel(column) })"
      @change="choose"
    >
      <option value="">{{ t('choose') }}</option>
      <option v-for="choice in column.values" :key="choice">{{ choice }}</option>
    </select>
    <SuggestInput v-else :label="t('addTo', { field: columnLabel(column) })" :source :literal="isLiteral" @pick="add" />
    <ul v-if="items.length" :aria-label="columnLabel(column)">
      <li v-for="[item, count] in items" :key="item">
        <span class="truncate" :title="item">{{ item }}</span>
        <template v-if="count < total">
          <span class="meta">{{ formatNumber(count) }}/{{ formatNumber(total) }}</span>
          <IconButton :icon="Plus" :label="t('addToAll', { item })" @click="wanted.set(item, true)" />
        </template>
        <IconButton :icon="X" :label="t('removeItem', { item })" @click="wanted.set(item, false)" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.items-editor {
  display: grid;
  flex: none;
  grid-template-columns: 120px minmax(0, 1fr);
  align-items: center;
  gap: var(--space-2);
}

.items-editor :deep(input) {
  width: 100%;
}

ul {
  display: flex;
  flex-wrap: wrap;
  grid-column: 2;
  gap: var(--space-1);
  max-height: 94px;
  margin: 0;
  padding: 0;
  overflow: hidden auto;
}

li {
  display: flex;
  align-items: center;
  max-width: 100%;
  padding-left: var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-hover);
}

.meta {
  margin-left: 6px;
}
</style>
