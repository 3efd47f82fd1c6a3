<script setup lang="ts">
import UiButton from '../../ui/UiButton.vue'

/** A button that shows the key which presses it. */
defineProps<{ shortcut: string }>()
</script>

<template>
  <UiButton :aria-keyshortcuts="shortcut"
    ><slot /><kbd aria-hidden="true">{{ shortcut }}</kbd></UiButton
  >
</template>

<style scoped>
kbd {
  padding: 0 var(--space-1);
  border: 1px solid color-mix(in srgb, currentColor 35%, transparent);
  border-radius: 4px;
  font: 11px / 15px var(--font);
}
</style>
