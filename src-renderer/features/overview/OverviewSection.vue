<script setup lang="ts">
/** Children of class `row` are lines of one list; as buttons they light up. */
defineProps<{ title: string }>()
</script>

<template>
  <section class="overview-section" :aria-label="title">
    <header>
      <h2>{{ title }}</h2>
      <slot name="badge" />
      <span class="gap" />
      <slot name="action" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
.overview-section {
  display: flex;
  flex-direction: column;
  min-width: 0;
}

header {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--space-6);
  margin-bottom: var(--space-2);
  border-bottom: 1px solid var(--border);
}

.gap {
  flex: 1;
}

header > :deep(.quiet) {
  margin-right: calc(-1 * var(--space-2));
}

.overview-section :deep(.row) {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--row);
  margin: 0 calc(-1 * var(--space-2));
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
}

.overview-section :deep(button.row:hover) {
  background: var(--surface-hover);
}

.overview-section :deep(.lines) {
  display: grid;
  flex: 1;
  min-width: 0;
}

.overview-section :deep(.end) {
  flex: none;
  margin-left: auto;
}
</style>
