<script setup lang="ts">
/** Why the text in the field above was not taken. */
defineProps<{ reason: string }>()
</script>

<template>
  <p class="reason" role="alert">{{ reason }}</p>
</template>

<style scoped>
.reason {
  grid-column: 1 / -1;
  order: 1;
  padding: 0 var(--space-2) var(--space-1);
  color: var(--danger);
  font-size: var(--font-meta);
  overflow-wrap: anywhere;
}
</style>
