<script setup lang="ts">
/** The buttons come first: there they stay in one place from item to item, and no toast covers them. */
defineProps<{ title: string; context?: string }>()
</script>

<template>
  <section class="detail" :aria-label="title">
    <div class="actions"><slot name="actions" /></div>
    <div class="body" tabindex="0">
      <header>
        <h2>{{ title }}</h2>
        <p v-if="context" class="meta">{{ context }}</p>
      </header>
      <slot />
    </div>
  </section>
</template>

<style scoped>
.detail {
  display: flex;
  flex-direction: column;
  container-type: inline-size;
}

.body {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-4) var(--space-6);
  overflow-y: auto;
  overflow-wrap: anywhere;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--border);
}
</style>
