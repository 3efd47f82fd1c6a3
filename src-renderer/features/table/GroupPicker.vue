<script setup lang="ts">
import { Rows3 } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import FieldPopover from './FieldPopover.vue'
import { columnLabel } from './labels'
import { t } from './messages'
import { columnNamed, useTableStore } from './store'

const { known } = defineProps<{ known: Column[] }>()
const table = useTableStore()
const open = ref(false)
const column = computed(() => (table.view.group === null ? undefined : columnNamed(known, table.view.group)))

function toggle(name: string): void {
  table.change({ group: table.view.group === name ? null : name })
  open.value = false
}
</script>

<template>
  <FieldPopover
    v-model:open="open"
    :label="column ? t('groupedBy', { field: columnLabel(column) }) : t('group')"
    :icon="Rows3"
    :known
    :ticked="column ? [column] : []"
    @toggle="toggle"
  />
</template>
