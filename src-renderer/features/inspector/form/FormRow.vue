<script setup lang="ts">
/** A name and its control. `stacked` puts the control below, for one that has rows of its own. */
const { hint = undefined, stacked = false } = defineProps<{ label: string; hint?: string; stacked?: boolean }>()
</script>

<template>
  <div class="form-row" :class="{ stacked }">
    <span class="meta name" :title="hint">{{ label }}</span>
    <div class="control"><slot /></div>
  </div>
</template>

<style scoped>
.form-row {
  display: grid;
  grid-template-columns: 96px minmax(0, 1fr);
  column-gap: var(--space-1);
}

.name {
  padding: 5px 0;
  overflow-wrap: anywhere;
}

.stacked {
  grid-template-columns: minmax(0, 1fr);
}

.stacked > .control {
  padding-left: var(--space-2);
  border-left: 1px solid var(--border);
}
</style>
