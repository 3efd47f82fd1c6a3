<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import { OPERATORS, takesValue, type Filter, type Operator } from '../../../src-main/subjects/table/view'
import { useOperation } from '../../app/use-operation'
import IconButton from '../../ui/IconButton.vue'
import { newFilter } from './column-actions'
import { byLabel, choicesOf, columnLabel, valueLabel } from './labels'
import { t } from './messages'
import { columnNamed } from './store'

const { filter, known } = defineProps<{ filter: Filter; known: Column[]; number: number }>()
const emit = defineEmits<{ change: [filter: Filter]; remove: [] }>()

const CHOICE_OPERATORS: Operator[] = ['is', 'is-not', 'empty', 'not-empty']
const listId = useId()
const typing = ref(false)
const column = computed(() => columnNamed(known, filter.field))
const fields = computed(() => byLabel([...new Set([...known, column.value])]))
const suggested = useOperation('tableSelection', () => (typing.value ? { field: filter.field } : undefined))

const field = computed({
  get: () => filter.field,
  set: (name) => emit('change', { ...filter, ...newFilter(columnNamed(known, name)) }),
})
const op = computed({
  get: () => filter.op,
  set: (next) => emit('change', { ...filter, op: next, value: takesValue(next) ? filter.value : undefined }),
})
const value = computed({
  get: () => String(filter.value ?? ''),
  set: (text) => emit('change', { ...filter, value: text }),
})
// A file may hold an operator or a value that is not offered, and the control must still show it.
const operators = computed(() => new Set([...(choicesOf(column.value) ? CHOICE_OPERATORS : OPERATORS), filter.op]))
const choices = computed(() => {
  const offered = choicesOf(column.value)
  return offered && new Set(['', ...offered, value.value])
})

function operatorLabel(operator: Operator): string {
  const isDate = column.value.kind === 'date'
  return t(isDate && operator === 'above' ? 'after' : isDate && operator === 'below' ? 'before' : operator)
}
</script>

<template>
  <div class="filter" role="group" :aria-label="t('filterNumber', { number })">
    <select v-model="field" class="field" :aria-label="t('field')">
      <option v-for="other in fields" :key="other.name" :value="other.name">{{ columnLabel(other) }}</option>
    </select>
    <select v-model="op" class="field muted" :aria-label="t('condition')">
      <option v-for="operator in operators" :key="operator" :value="operator">{{ operatorLabel(operator) }}</option>
    </select>
    <select v-if="takesValue(op) && choices" v-model="value" class="field" :aria-label="t('value')">
      <option v-for="choice in choices" :key="choice" :value="choice">
        {{ choice ? valueLabel(column, choice) : t('any') }}
      </option>
    </select>
    <template v-else-if="takesValue(op)">
      <input
        v-model="value"
        class="field"
        spellcheck="false"
        :aria-label="t('value')"
        :placeholder="column.kind === 'date' ? t('dateFormat') : t('value')"
        :list="listId"
        @focus="typing = true"
        @blur="typing = false"
      />
      <datalist :id="listId">
        <option v-for="used in suggested.data.value?.values" :key="used.value" :value="used.value" />
      </datalist>
    </template>
    <IconButton :icon="X" :label="t('removeFilter')" @click="emit('remove')" />
  </div>
</template>

<style scoped>
.filter {
  display: flex;
  align-items: center;
  max-width: 100%;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
}

.field {
  max-width: 180px;
  border: 0;
  field-sizing: content;
}

input.field {
  min-width: 96px;
}
</style>
