<script setup lang="ts">
import { Columns3 } from '@lucide/vue'
import { computed } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import FieldPopover from './FieldPopover.vue'
import { t } from './messages'
import { columnNamed, useTableStore } from './store'

const { known } = defineProps<{ known: Column[] }>()
const table = useTableStore()
const ticked = computed(() => table.view.columns.map((name) => columnNamed(known, name)))

function toggle(name: string): void {
  const { columns } = table.view
  table.change({ columns: columns.includes(name) ? columns.filter((other) => other !== name) : [...columns, name] })
}
</script>

<template>
  <FieldPopover required :label="t('columns')" :icon="Columns3" :known :ticked @toggle="toggle" />
</template>
