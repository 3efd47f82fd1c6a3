<script setup lang="ts">
import { ref, useId } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import type { CellEdit } from '../../../src-main/subjects/table/edit-cells'
import type { Selection } from '../../../src-main/subjects/table/rows'
import UiButton from '../../ui/UiButton.vue'
import SuggestInput from '../inspector/form/SuggestInput.vue'
import { choicesOf, columnLabel, valueLabel } from './labels'
import { t } from './messages'

/** The control for a field with one value. It starts with the value that all the notes share, if there is one. */
const { column, held } = defineProps<{ column: Column; held: Selection }>()
const emit = defineEmits<{ edit: [edit: CellEdit | undefined] }>()

const id = useId()
const [commonest] = held.values
const isMixed = ref(commonest !== undefined && commonest.count < held.notes.length)
const text = ref(isMixed.value ? '' : (commonest?.value ?? ''))
const choices = choicesOf(column)

function set(next: string): void {
  text.value = next
  isMixed.value = false
  if (!next.trim()) emit('edit', { set: null })
  else if (column.kind === 'number') emit('edit', { set: Number(next) })
  else emit('edit', { set: column.kind === 'boolean' ? next === 'true' : next })
}

/** Half a date or number reads as empty, which must not be taken for the wish to clear the field. */
function onInput({ target }: Event): void {
  const control = target as HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement
  if (control.validity.badInput) emit('edit', undefined)
  else set(control.value)
}

function submit(event: KeyboardEvent): void {
  if (event.isComposing) return
  event.preventDefault()
  ;(event.target as HTMLSelectElement | HTMLTextAreaElement).form?.requestSubmit()
}

function selectAll({ target }: Event): void {
  ;(target as HTMLTextAreaElement).select()
}
</script>

<template>
  <div class="value-editor">
    <label :for="id" class="truncate">{{ columnLabel(column) }}</label>
    <select v-if="choices" :id class="field" :value="isMixed ? null : text" @change="onInput" @keydown.enter="submit">
      <option value="">{{ t('notSet') }}</option>
      <option v-for="choice in choices" :key="choice" :value="choice">{{ valueLabel(column, choice) }}</option>
    </select>
    <SuggestInput
      v-else-if="column.kind === 'id'"
      :label="columnLabel(column)"
      :source="column.targets"
      :value="text"
      :placeholder="t(isMixed ? 'mixed' : 'notSet')"
      @pick="set"
      @clear="set('')"
    />
    <input
      v-else-if="column.kind === 'number' || column.kind === 'date'"
      :id
      class="field"
      :type="column.kind"
      :step="column.kind === 'number' ? 'any' : undefined"
      :value="text"
      :placeholder="t(isMixed ? 'mixed' : 'notSet')"
      @input="onInput"
    />
    <textarea
      v-else
      :id
      class="field"
      rows="1"
      :value="text"
      :placeholder="t(isMixed ? 'mixed' : 'notSet')"
      @focus.once="selectAll"
      @input="onInput"
      @keydown.enter.exact="submit"
    />
    <UiButton variant="quiet" @click="set('')">{{ t('clear') }}</UiButton>
  </div>
</template>

<style scoped>
.value-editor {
  display: grid;
  flex: none;
  grid-template-columns: 120px minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-2);
}

.value-editor :deep(input) {
  width: 100%;
}

textarea {
  max-height: 120px;
  resize: none;
  field-sizing: content;
}
</style>
