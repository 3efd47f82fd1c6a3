<script setup lang="ts">
import { ArrowUpRight, ChevronDown, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import type { TableRow } from '../../../src-main/subjects/table/rows'
import { formatNumber } from '../../ui/i18n'
import { columnLabel, valueLabel } from './labels'
import { pathsOf, type GroupLine, type Line } from './lines'
import { t } from './messages'
import SelectMark from './SelectMark.vue'
import TableCell from './TableCell.vue'
import type { RowSelection } from './use-selection'

/** A note's row or a group's. Its cells' ids are `idPrefix` and their place. */
const {
  line,
  grouping,
  selection,
  row = undefined,
  active = undefined,
} = defineProps<{
  line: Line
  /** Absent until the engine has answered. */
  row?: TableRow
  shown: Column[]
  grouping: Column
  selection: RowSelection
  idPrefix: string
  /** The cursor's column, if it is in this row. */
  active?: number
}>()
defineEmits<{
  mark: [event: MouseEvent]
  point: [place: number, event: MouseEvent]
  activate: []
  open: [path: string]
}>()

const state = computed(() => selection.stateOf(pathsOf(line)))

function groupLabel({ value }: GroupLine): string {
  return value === null ? t('without', { field: columnLabel(grouping) }) : valueLabel(grouping, value)
}
</script>

<template>
  <div
    class="table-line"
    :class="{ group: line.path === undefined }"
    role="row"
    :aria-selected="state === true"
    :aria-busy="line.path !== undefined && !row ? true : undefined"
  >
    <SelectMark :state @toggle="$emit('mark', $event)" />
    <div
      v-if="line.path === undefined"
      :id="`${idPrefix}0`"
      class="cell"
      :class="{ active: active !== undefined }"
      role="gridcell"
      :aria-colspan="shown.length"
      :aria-expanded="line.isOpen"
      @mousedown="$emit('point', 0, $event)"
      @click="$emit('activate')"
    >
      <component :is="line.isOpen ? ChevronDown : ChevronRight" class="muted" />
      <span class="truncate">{{ groupLabel(line) }}</span>
      <span class="meta">{{ formatNumber(line.paths.length) }}</span>
    </div>
    <template v-else>
      <div
        v-for="(column, place) in shown"
        :id="`${idPrefix}${place}`"
        :key="column.name"
        class="cell"
        :class="{ active: place === active }"
        role="gridcell"
        :aria-readonly="column.editedBy === 'text' ? true : undefined"
        @mousedown="$emit('point', place, $event)"
        @dblclick="$emit('activate')"
      >
        <TableCell v-if="row" :row :column />
        <span v-if="place === 0" class="open" aria-hidden="true" :title="t('open')" @click="$emit('open', line.path)">
          <ArrowUpRight />
        </span>
      </div>
    </template>
  </div>
</template>

<style scoped>
.table-line {
  position: absolute;
  inset-inline: 0;
  contain: strict;
}

.group {
  background: var(--surface-side);
  font-weight: 600;
}

.table-line:hover {
  background: var(--surface-hover);
}

.table-line[aria-selected='true'] {
  background: var(--surface-selected);
}

.group .cell {
  grid-column: 2 / -1;
  cursor: pointer;
}

.group .meta {
  font-weight: 400;
}

.open {
  display: none;
  margin-left: auto;
  color: var(--text-muted);
  cursor: pointer;
}

.table-line:hover .open {
  display: grid;
}

.open:hover {
  color: var(--accent);
}
</style>
