<script setup lang="ts">
import type { Component } from 'vue'
import UiTooltip from './UiTooltip.vue'

defineOptions({ inheritAttrs: false })
const {
  shortcut = undefined,
  pressed = undefined,
  side = 'bottom',
} = defineProps<{
  icon: Component
  label: string
  shortcut?: string
  /** Makes it a toggle. */
  pressed?: boolean
  side?: 'top' | 'right' | 'bottom' | 'left'
}>()
</script>

<template>
  <UiTooltip :text="label" :shortcut :side>
    <button type="button" class="icon-button" :aria-label="label" :aria-pressed="pressed" v-bind="$attrs">
      <component :is="icon" />
    </button>
  </UiTooltip>
</template>

<style>
.icon-button {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--row);
  height: var(--row);
  border-radius: var(--radius);
  color: var(--text-muted);
  transition: background var(--transition);
}

.icon-button:hover:enabled {
  background: var(--surface-hover);
  color: var(--text);
}

.icon-button[aria-pressed='true'] {
  background: var(--surface-selected);
  color: var(--accent);
}

.icon-button:disabled {
  opacity: 0.4;
}
</style>
