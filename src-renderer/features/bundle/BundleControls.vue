<script setup lang="ts">
import { computed } from 'vue'
import type { Format } from '../../../src-main/subjects/bundle/candidate'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { t } from './messages'
import { useBundleStore } from './store'

const FORMAT_OPTIONS: { value: Format; label: string }[] = [
  { value: 'md', label: 'Markdown' },
  { value: 'xml', label: 'XML' },
  { value: 'json', label: 'JSON' },
]

const store = useBundleStore()
const task = computed({ get: () => store.choices.task, set: (value) => store.choose({ task: value }) })
const format = computed({ get: () => store.choices.format, set: (value) => store.choose({ format: value }) })
const withCode = computed({ get: () => !!store.choices.withCode, set: (value) => store.choose({ withCode: value }) })
const budget = computed({
  get: () => store.choices.budget,
  set: (value) => {
    // While the number is being retyped the field is empty, and the last budget stands.
    if (Number.isSafeInteger(value) && value > 0) store.choose({ budget: value })
  },
})
</script>

<template>
  <div class="controls">
    <textarea v-model="task" class="field" rows="2" :aria-label="t('task')" :placeholder="t('taskHint')" />
    <label class="budget">
      <span class="muted">{{ t('budget') }}</span>
      <input v-model.number="budget" type="range" min="100" max="8000" step="100" />
    </label>
    <input v-model.number="budget" class="field exact" type="number" min="1" :aria-label="t('exactBudget')" />
    <SegmentedControl v-model="format" :label="t('format')" :options="FORMAT_OPTIONS" />
    <label class="with-code"><input v-model="withCode" type="checkbox" />{{ t('withCode') }}</label>
  </div>
</template>

<style scoped>
.controls {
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

.exact {
  width: 80px;
  font-variant-numeric: tabular-nums;
}
</style>
