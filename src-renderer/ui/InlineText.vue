<script setup lang="ts">
import { computed } from 'vue'

/** A line of someone's Markdown, as text in which only `code` is set apart. */
const { text } = defineProps<{ text: string }>()
const pieces = computed(() => text.split(/`([^`\n]+)`/))
</script>

<template>
  <span>
    <component :is="index % 2 ? 'code' : 'span'" v-for="(piece, index) in pieces" :key="index">{{ piece }}</component>
  </span>
</template>

<style scoped>
code {
  padding: 1px var(--space-1);
  border-radius: 4px;
  background: var(--surface-hover);
  font: 0.92em var(--font-mono);
}
</style>
