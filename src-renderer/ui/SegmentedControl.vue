<script setup lang="ts" generic="T extends string | number">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'

defineProps<{ label: string; options: readonly { value: T; label: string }[] }>()
const chosen = defineModel<T>({ required: true })
</script>

<template>
  <RadioGroupRoot v-model="chosen" class="segmented" orientation="horizontal" :aria-label="label">
    <RadioGroupItem v-for="option in options" :key="option.value" :value="option.value" class="segment">
      {{ option.label }}
    </RadioGroupItem>
  </RadioGroupRoot>
</template>

<style scoped>
.segmented {
  display: inline-flex;
  flex: none;
  height: var(--row);
  padding: 2px;
  border-radius: var(--radius);
  background: var(--surface-hover);
}

.segmented :deep(.segment) {
  padding: 0 var(--space-2);
  border-radius: 4px;
  color: var(--text-muted);
  white-space: nowrap;
}

.segmented :deep(.segment[data-state='checked']) {
  background: var(--surface);
  color: var(--text);
}
</style>
