<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import type { Format } from '../../../src-main/subjects/bundle/candidate'
import type { ChangeRequest } from '../../../src-main/subjects/rules/change-input'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import ChangePicker from './ChangePicker.vue'
import { t } from './messages'
import { useBundleStore } from './store'

const FORMAT_OPTIONS: { value: Format; label: string }[] = [
  { value: 'md', label: 'Markdown' },
  { value: 'xml', label: 'XML' },
  { value: 'json', label: 'JSON' },
]

const change = defineModel<ChangeRequest>('change', { required: true })
const store = useBundleStore()
const task = computed({ get: () => store.choices.task, set: (value) => store.choose({ task: value }) })
const format = computed({ get: () => store.choices.format, set: (value) => store.choose({ format: value }) })
const withCode = computed({ get: () => !!store.choices.withCode, set: (value) => store.choose({ withCode: value }) })
const budget = computed({ get: () => store.choices.budget, set: (value) => store.choose({ budget: value }) })
/** The field's text. While that is no budget, the last one stands and the field says so. */
const typed = ref<number | string>(budget.value)
const isRefused = computed(() => typed.value !== budget.value)
const reasonId = useId()

watch(budget, (value) => (typed.value = value))
watch(typed, (value) => {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value > 0) budget.value = value
})

/** Set by hand as well: text such as `7e` has no value, and Vue would leave `007` as it is. */
function showTaken({ target }: Event): void {
  typed.value = budget.value
  if (target instanceof HTMLInputElement) target.value = String(budget.value)
}
</script>

<template>
  <div class="controls">
    <textarea v-model="task" class="field" rows="2" :aria-label="t('task')" :placeholder="t('taskHint')" />
    <ChangePicker v-model="change" class="change" optional />
    <label class="budget">
      <span class="muted">{{ t('budget') }}</span>
      <input v-model.number="budget" type="range" min="100" max="8000" step="100" />
    </label>
    <input
      v-model.number="typed"
      class="field exact"
      type="number"
      min="1"
      :aria-label="t('exactBudget')"
      :aria-invalid="isRefused"
      :aria-describedby="isRefused ? reasonId : undefined"
      @blur="showTaken"
      @keydown.enter="showTaken"
    />
    <SegmentedControl v-model="format" :label="t('format')" :options="FORMAT_OPTIONS" />
    <label class="with-code"><input v-model="withCode" type="checkbox" />{{ t('withCode') }}</label>
    <p v-if="isRefused" :id="reasonId" class="meta refused" role="status">{{ t('notABudget', { n: budget }) }}</p>
  </div>
</template>

<style scoped>
.controls {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-3);
  padding: var(--space-3);
  border-bottom: 1px solid var(--border);
}

textarea {
  width: 100%;
  padding-block: 6px;
  resize: none;
}

.change {
  width: 100%;
}

.budget {
  display: flex;
  flex: 1 1 160px;
  align-items: center;
  gap: var(--space-2);
}

.budget input {
  flex: 1;
  min-width: 0;
}

.with-code {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}

.refused {
  pointer-events: none;
  position: absolute;
  top: 100%;
  right: var(--space-3);
  z-index: 1;
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  background: var(--warning-surface);
  color: var(--text);
}

.exact {
  width: 80px;
  font-variant-numeric: tabular-nums;
}
</style>
