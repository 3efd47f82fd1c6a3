<script setup lang="ts">
import type { Component } from 'vue'

const { variant = 'plain', icon = undefined } = defineProps<{
  /** A screen has at most one `primary`. */
  variant?: 'plain' | 'primary' | 'quiet' | 'danger'
  icon?: Component
}>()
</script>

<template>
  <button type="button" class="ui-button" :class="variant">
    <component :is="icon" v-if="icon" />
    <slot />
  </button>
</template>

<style scoped>
.ui-button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: var(--row);
  padding: 0 var(--space-3);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font-weight: 500;
  white-space: nowrap;
  outline-offset: 1px;
  transition: background var(--transition);
}

.ui-button:hover:enabled {
  background: var(--surface-hover);
}

.ui-button:disabled {
  opacity: 0.5;
}

.primary {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}

.ui-button.primary:hover:enabled {
  background: var(--accent-hover);
}

.quiet {
  padding: 0 var(--space-2);
  border-color: transparent;
  background: none;
  color: var(--text-muted);
}

.danger {
  color: var(--danger);
}
</style>
