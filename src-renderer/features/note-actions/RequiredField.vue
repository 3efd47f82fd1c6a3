<script setup lang="ts">
import { computed } from 'vue'
import type { TypeField } from '../../../src-main/subjects/schemas/note-types'
import { targetTypes } from '../inspector/form/team-fields'
import SuggestInput from '../inspector/form/SuggestInput.vue'
import { fieldLabel } from '../inspector/labels'
import { t } from './messages'

/** A field that the team's schema requires of a new note. A list starts with one value here. */
const { field } = defineProps<{ field: TypeField }>()
const text = defineModel<string>({ required: true })
const label = computed(() => fieldLabel(field))
const inputType = computed(() => (field.kind === 'date' || field.kind === 'number' ? field.kind : 'text'))

function take({ target }: Event): void {
  if (target instanceof HTMLInputElement) text.value = field.kind === 'boolean' ? String(target.checked) : target.value
}
</script>

<template>
  <div v-if="field.targets" class="form-row" :title="field.description">
    <span>{{ label }}</span>
    <SuggestInput
      :label
      :source="targetTypes(field.targets)"
      :value="text"
      :placeholder="t('pickNote')"
      @pick="text = $event"
      @clear="text = ''"
    />
  </div>
  <label v-else class="form-row" :title="field.description">
    {{ label }}
    <select v-if="field.values" v-model="text" class="field">
      <option value="" disabled>{{ t('required') }}</option>
      <option v-for="value in field.values" :key="value">{{ value }}</option>
    </select>
    <span v-else-if="field.kind === 'boolean'">
      <input type="checkbox" :checked="text === 'true'" @change="take" />
    </span>
    <input v-else class="field" :type="inputType" step="any" :placeholder="t('required')" :value="text" @input="take" />
  </label>
</template>

<style scoped>
.form-row span {
  justify-self: start;
}
</style>
