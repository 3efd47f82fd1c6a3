<script setup lang="ts">
import { computed } from 'vue'
import type { FormEdit } from '../../../../src-main/notes/form'
import { SCORE_PARTS } from '../../../../src-main/notes/schema'
import { unique } from '../../../../src-main/base/text/order'
import NoteLink from '../../../app/NoteLink.vue'
import { labelOf } from '../labels'
import { t } from '../messages'
import DraftInput from './DraftInput.vue'
import FormRow from './FormRow.vue'
import RemoveButton from './RemoveButton.vue'
import SuggestInput from './SuggestInput.vue'
import type { EditForm } from './use-form'

/** A number for each part of a score or, with `targets`, for each chosen note. */
const {
  scores,
  toEdit,
  targets = undefined,
} = defineProps<{
  label: string
  scores: Record<string, number>
  targets?: readonly string[]
  toEdit: (key: string, value: number | null) => FormEdit
  edit: EditForm
}>()
const keys = computed(() => unique([...(targets ? [] : SCORE_PARTS), ...Object.keys(scores)]))

function setting(key: string, text: string): FormEdit {
  return toEdit(key, text ? Number(text) : null)
}
</script>

<template>
  <template v-if="targets">
    <div v-for="key in keys" :key class="score">
      <NoteLink :id="key" />
      <DraftInput type="number" :label="key" :value="String(scores[key])" :to-edit="(text) => setting(key, text)" />
      <RemoveButton :item="key" @click="edit(setting(key, ''))" />
    </div>
    <SuggestInput
      :label="t('addTo', { field: label })"
      :source="targets"
      :taken="keys"
      @pick="edit(setting($event, '0'))"
    />
  </template>
  <template v-else>
    <FormRow v-for="key in keys" :key :label="labelOf(key)" :hint="key">
      <DraftInput
        type="number"
        :label="labelOf(key)"
        :value="String(scores[key] ?? '')"
        :to-edit="(text) => setting(key, text)"
      />
    </FormRow>
  </template>
</template>

<style scoped>
.score {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 64px auto;
  align-items: center;
  gap: var(--space-1);
}
</style>
