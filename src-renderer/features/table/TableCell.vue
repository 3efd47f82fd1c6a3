<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import type { TableRow } from '../../../src-main/subjects/table/rows'
import { engineText } from '../../ui/engine-text/engine-text'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import { valueLabel } from './labels'

/** What a cell holds. */
const { row, column } = defineProps<{ row: TableRow; column: Column }>()

/** A cell is one line high, and so draws no more than could fit. */
const MOST = { items: 12, characters: 400 }
const own = <T,>(byColumn: Record<string, T>): T | undefined =>
  Object.hasOwn(byColumn, column.name) ? byColumn[column.name] : undefined
const cell = computed(() => own(row.cells))
const items = computed(() => (Array.isArray(cell.value) ? cell.value : undefined))
const text = computed(() =>
  (items.value?.join(', ') ?? valueLabel(column, String(cell.value ?? ''))).slice(0, MOST.characters),
)
const problem = computed(() => own(row.problems) ?? (column.name === 'title' ? row.broken : undefined))
</script>

<template>
  <TypeGlyph v-if="column.name === 'title'" :type="row.type" :hollow="row.incubating" />
  <span v-if="problem" class="problem" role="img" :aria-label="engineText(problem)" :title="engineText(problem)">
    <CircleAlert />
  </span>
  <span v-if="items" class="truncate" :title="text">
    <template v-for="(item, index) in items.slice(0, MOST.items)" :key="index">
      <span class="chip">{{ item }}</span>{{ ' ' }}
    </template>
    <span v-if="items.length > MOST.items" class="meta">+{{ items.length - MOST.items }}</span>
  </span>
  <span v-else class="truncate" :class="column.kind" :title="text">{{ text }}</span>
</template>

<style scoped>
.problem {
  display: grid;
  color: var(--danger);
}

.chip {
  padding: 1px 5px;
  border: 1px solid var(--border-strong);
  border-radius: 4px;
  font-size: var(--font-meta);
}

.number,
.date {
  font-variant-numeric: tabular-nums;
}

.number {
  margin-left: auto;
}
</style>
