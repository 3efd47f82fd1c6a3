<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed, ref, watch, type Component } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import { fold } from '../../app/palette/rank'
import SearchField from '../../ui/SearchField.vue'
import UiButton from '../../ui/UiButton.vue'
import { byLabel, columnLabel } from './labels'
import { t } from './messages'

/** A button that opens a searchable list of fields to tick. Those that were ticked when it opened come first. */
const { known, ticked } = defineProps<{
  label: string
  icon: Component
  known: Column[]
  ticked: Column[]
  /** The last tick cannot be taken away. */
  required?: boolean
}>()
defineEmits<{ toggle: [name: string] }>()
const open = defineModel<boolean>('open', { default: false })
const query = ref('')
const first = ref<Column[]>([])
const isTicked = (name: string): boolean => ticked.some((column) => column.name === name)
const listed = computed(() =>
  [...first.value, ...byLabel(known).filter(({ name }) => !first.value.some((column) => column.name === name))].filter(
    (column) => fold(`${columnLabel(column)} ${column.name}`).includes(fold(query.value.trim())),
  ),
)

function step({ key, currentTarget, target }: KeyboardEvent): void {
  const inputs = [...(currentTarget as HTMLElement).querySelectorAll<HTMLElement>('input:enabled')]
  inputs[inputs.indexOf(target as HTMLElement) + (key === 'ArrowDown' ? 1 : -1)]?.focus()
}

watch(open, () => {
  first.value = ticked
  query.value = ''
})
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child>
      <UiButton variant="quiet" :icon>{{ label }}</UiButton>
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="floating" align="end" :side-offset="4" :collision-padding="8">
        <div class="fields" @keydown.up.down.prevent="step">
          <SearchField v-model="query" :label="t('findField')" />
          <div class="list">
            <label v-for="column in listed" :key="column.name">
              <input
                type="checkbox"
                :checked="isTicked(column.name)"
                :disabled="required && ticked.length === 1 && isTicked(column.name)"
                @change="$emit('toggle', column.name)"
              />
              <span class="truncate">{{ columnLabel(column) }}</span>
              <span v-if="columnLabel(column) !== column.name" class="mono muted truncate key" aria-hidden="true">{{
                column.name
              }}</span>
            </label>
            <p v-if="!listed.length" class="muted">{{ t('noField') }}</p>
          </div>
        </div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.fields {
  display: grid;
  gap: var(--space-1);
  width: 360px;
  padding: var(--space-2);
}

.list {
  max-height: min(364px, 55vh);
  overflow: hidden auto;
}

label,
p {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  height: var(--row);
  padding: 0 var(--space-1);
  border-radius: 4px;
}

label:hover,
label:focus-within {
  background: var(--surface-hover);
}

input {
  flex: none;
  outline-offset: 1px;
}

.key {
  flex: 1 1 0;
  text-align: end;
}
</style>
