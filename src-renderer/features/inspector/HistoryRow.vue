<script setup lang="ts">
const { detail = undefined } = defineProps<{ name: string; detail?: string }>()
</script>

<template>
  <button type="button" class="history-row">
    <span class="truncate" :title="name">{{ name }}</span>
    <span v-if="detail" class="meta truncate">{{ detail }}</span>
  </button>
</template>

<style scoped>
.history-row {
  display: grid;
  margin: 0 calc(-1 * var(--space-2));
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
}

.history-row:hover {
  background: var(--surface-hover);
}
</style>
