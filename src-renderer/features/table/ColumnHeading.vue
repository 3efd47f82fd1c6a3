<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import { resize, widthOf } from './column-actions'
import { columnLabel } from './labels'
import { useTableStore } from './store'

const { column } = defineProps<{ column: Column }>()
const table = useTableStore()
const place = computed(() => table.view.sort.findIndex(({ field }) => field === column.name))
const direction = computed(() => {
  const key = table.view.sort[place.value]
  return key && (key.descending ? 'descending' : 'ascending')
})
let leftEdge = 0

function grab({ target, pointerId, clientX }: PointerEvent): void {
  leftEdge = clientX - widthOf(table.view, column)
  ;(target as HTMLElement).setPointerCapture(pointerId)
}

function drag({ target, pointerId, clientX }: PointerEvent): void {
  if ((target as HTMLElement).hasPointerCapture(pointerId)) resize(column, clientX - leftEdge)
}
</script>

<template>
  <div class="heading" role="columnheader" :aria-sort="place === 0 ? direction : undefined" :title="column.name">
    <span class="truncate">{{ columnLabel(column) }}</span>
    <span v-if="direction" class="order" aria-hidden="true">
      <component :is="direction === 'ascending' ? ArrowUp : ArrowDown" />
      {{ table.view.sort.length > 1 ? place + 1 : '' }}
    </span>
    <!-- The keyboard resizes through the column's menu. -->
    <span class="edge" aria-hidden="true" @pointerdown="grab" @pointermove="drag" @click.stop />
  </div>
</template>

<style scoped>
.heading {
  position: relative;
  color: var(--text-muted);
  font-size: var(--font-meta);
  font-weight: 500;
  cursor: pointer;
}

.heading:hover {
  color: var(--text);
}

.order {
  display: flex;
  align-items: center;
  color: var(--accent);
}

.edge {
  position: absolute;
  inset: 0 0 0 auto;
  width: 6px;
  border-right: 1px solid var(--border);
  cursor: col-resize;
}

.edge:hover {
  border-right: 2px solid var(--accent);
}
</style>
