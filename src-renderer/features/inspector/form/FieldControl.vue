<script setup lang="ts">
import { computed } from 'vue'
import type { FormEdit } from '../../../../src-main/notes/form'
import { isActionKey, isFieldName, NOTE_FIELDS, type NoteFields } from '../../../../src-main/notes/schema'
import type { TypeField } from '../../../../src-main/subjects/schemas/note-types'
import { typeLabel } from '../../../ui/node-types'
import { fieldLabel, labelOf } from '../labels'
import { t } from '../messages'
import DraftInput from './DraftInput.vue'
import FormRow from './FormRow.vue'
import ListControl from './ListControl.vue'
import ScoresControl from './ScoresControl.vue'
import { targetTypes, typedValue } from './team-fields'
import type { EditForm } from './use-form'

/** The control that the schema's kind of field calls for. */
const {
  definition,
  value = undefined,
  ownId = undefined,
  edit,
} = defineProps<{
  definition: TypeField
  value?: string | number | boolean | object | null
  ownId?: string
  edit: EditForm
}>()
const field = definition.name
const keys = isFieldName(field) ? NOTE_FIELDS[field].lists : undefined
const kind = computed(() => (definition.kind === 'text' && definition.values ? 'enum' : definition.kind))
const targets = computed(() => definition.targets && targetTypes(definition.targets))
const label = computed(() => fieldLabel(definition))
const text = computed(() => (typeof value === 'object' ? '' : String(value ?? '')))
const items = computed(() => (Array.isArray(value) ? value.map(String) : []))
/** What is written stays in sight, although the schema does not allow it. */
const choices = computed(() => [...new Set([...(definition.values ?? []), ...items.value, text.value])].filter(Boolean))
// The schema ties each kind to one type of value, which the compiler cannot follow.
const scores = computed(() => (value ?? {}) as Record<string, number>)
const lists = computed(() => (value ?? {}) as Partial<NoteFields['applies_when']>)

function setting(next: string | number | boolean | null, key?: string): FormEdit {
  return { action: 'set', field, key, value: next === '' ? null : next }
}

/** A refused choice must not go on standing in the control. */
async function choose({ target }: Event): Promise<void> {
  if (
    target instanceof HTMLSelectElement &&
    (await edit(setting(target.value && typedValue(definition, target.value))))
  )
    target.value = text.value
  if (target instanceof HTMLInputElement && (await edit(setting(target.checked)))) target.checked = value === true
}

async function toggle({ target }: Event, item: string): Promise<void> {
  if (!(target instanceof HTMLInputElement)) return
  if (await edit({ action: target.checked ? 'add' : 'remove', field, item }))
    target.checked = items.value.includes(item)
}
</script>

<template>
  <select v-if="kind === 'enum'" class="field" :aria-label="label" :value="text" @change="choose">
    <option value="" :disabled="field === 'type'">{{ t('notSet') }}</option>
    <option v-for="choice in choices" :key="choice" :value="choice">
      {{ field === 'type' ? typeLabel(choice) : definition.origin === 'team' ? choice : labelOf(choice) }}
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
    :own-id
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
  <div v-else-if="definition.values" class="several" role="group" :aria-label="label">
    <label v-for="choice in choices" :key="choice">
      <input type="checkbox" :checked="items.includes(choice)" @change="toggle($event, choice)" />{{ choice }}
    </label>
  </div>
  <ListControl
    v-else
    :label
    :items
    :literal="kind === 'literals'"
    :source="kind === 'paths' ? 'files' : targets"
    :own-id
    @add="(item) => edit({ action: 'add', field, item })"
    @remove="(item) => edit({ action: 'remove', field, item })"
  />
</template>

<style scoped>
select {
  padding-left: var(--space-1);
}

.several,
.several label {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}

[type='checkbox'] {
  margin: 7px 9px;
  outline-offset: 1px;
}
</style>
