<script setup lang="ts">
import { computed, markRaw, shallowRef } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import type { CellEdit } from '../../../src-main/subjects/table/edit-cells'
import type { Selection } from '../../../src-main/subjects/table/rows'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { engineText } from '../../ui/engine-text/engine-text'
import ItemsEditor from './ItemsEditor.vue'
import { columnLabel } from './labels'
import LeftNotes from './LeftNotes.vue'
import { t } from './messages'
import ValueEditor from './ValueEditor.vue'

/** One field of one note or many, above the diff of each. */
const {
  column,
  held,
  noteTitle = undefined,
} = defineProps<{ column: Column; held: Selection; projectId: string; noteTitle?: string }>()

const edit = shallowRef<CellEdit>()
const input = computed(() => edit.value && { field: column.name, notes: markRaw(held.notes), edit: edit.value })
const names = { field: columnLabel(column), notes: noteTitle ?? t('notes', { n: held.notes.length }) }
</script>

<template>
  <WriteDialog name="editCells" :input :project-id :title="t('editing', names)" :done="t('edited', names)">
    <component :is="column.isList ? ItemsEditor : ValueEditor" :column :held @edit="edit = $event" />
    <template #notice="{ planned }">
      <LeftNotes :reasons="planned.left.map(engineText)" />
    </template>
  </WriteDialog>
</template>
