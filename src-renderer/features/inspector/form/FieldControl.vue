<script setup lang="ts">
import { computed } from 'vue'
import type { FormEdit } from '../../../../src-main/notes/form'
import { isActionKey, NOTE_FIELDS, type FieldName, type NoteFields } from '../../../../src-main/notes/schema'
import { typeLabel } from '../../../ui/node-types'
import { labelOf } from '../labels'
import { t } from '../messages'
import DraftInput from './DraftInput.vue'
import FormRow from './FormRow.vue'
import ListControl from './ListControl.vue'
import ScoresControl from './ScoresControl.vue'
import type { EditForm } from './use-form'

/** The control that the schema's kind of field calls for. */
const { field, values, edit } = defineProps<{
  field: FieldName
  values: Partial<NoteFields>
  edit: EditForm
}>()
const { kind, targets, values: choices, lists: keys } = NOTE_FIELDS[field]
const label = computed(() => labelOf(field))
const value = computed(() => values[field])
const text = computed(() => (typeof value.value === 'object' ? '' : String(value.value ?? '')))
// The schema ties each kind to one type of value, which the compiler cannot follow through `field`.
const items = computed(() => (value.value ?? []) as string[])
const scores = computed(() => (value.value ?? {}) as Record<string, number>)
const lists = computed(() => (value.value ?? {}) as Partial<NoteFields['applies_when']>)

function setting(next: string | number | boolean | null, key?: string): FormEdit {
  return { action: 'set', field, key, value: next === '' ? null : next }
}

/** A refused choice must not go on standing in the control. */
async function choose({ target }: Event): Promise<void> {
  if (target instanceof HTMLSelectElement && (await edit(setting(target.value)))) target.value = text.value
  if (target instanceof HTMLInputElement && (await edit(setting(target.checked)))) target.checked = value.value === true
}
</script>

<template>
  <select v-if="kind === 'enum'" class="field" :aria-label="label" :value="text" @change="choose">
    <option value="" :disabled="field === 'type'">{{ t('notSet') }}</option>
    <option v-for="choice in choices" :key="choice" :value="choice">
      {{ field === 'type' ? typeLabel(choice) : labelOf(choice) }}
    </option>
  </select>
  <input
    v-else-if="kind === 'boolean'"
    type="checkbox"
    :aria-label="label"
    :checked="value === true"
    @change="choose"
  />
  <DraftInput
    v-else-if="kind === 'number'"
    type="number"
    :label
    :value="text"
    :to-edit="(typed) => setting(typed && Number(typed))"
  />
  <DraftInput v-else-if="kind === 'text' || kind === 'date'" :type="kind" :label :value="text" :to-edit="setting" />
  <ListControl
    v-else-if="kind === 'id'"
    single
    :label
    :items="text ? [text] : []"
    :source="targets"
    :own-id="values.id"
    @add="(item) => edit(setting(item))"
    @remove="edit(setting(null))"
  />
  <ScoresControl
    v-else-if="kind === 'scores'"
    :label
    :scores
    :targets
    :to-edit="(key, score) => setting(score, key)"
    :edit
  />
  <template v-else-if="kind === 'applicability'">
    <FormRow v-for="key in keys" :key :label="labelOf(key)" :hint="key">
      <ListControl
        :label="`${label}: ${labelOf(key)}`"
        :items="lists[key] ?? []"
        :literal="isActionKey(key)"
        :source="key === 'path_prefixes' ? 'folders' : undefined"
        @add="(item) => edit({ action: 'add', field, key, item })"
        @remove="(item) => edit({ action: 'remove', field, key, item })"
      />
    </FormRow>
  </template>
  <ListControl
    v-else
    :label
    :items
    :literal="kind === 'literals'"
    :source="kind === 'paths' ? 'files' : targets"
    :own-id="values.id"
    @add="(item) => edit({ action: 'add', field, item })"
    @remove="(item) => edit({ action: 'remove', field, item })"
  />
</template>

<style scoped>
select {
  padding-left: var(--space-1);
}

[type='checkbox'] {
  margin: 7px 9px;
  outline-offset: 1px;
}
</style>
