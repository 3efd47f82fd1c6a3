<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import PathText from '../../ui/PathText.vue'

/** A cited file of the active project, which opens read-only at `symbol`. */
const { symbol = undefined } = defineProps<{ path: string; symbol?: string }>()
const CodeDialog = defineAsyncComponent(() => import('./CodeDialog.vue'))
const open = ref(false)
</script>

<template>
  <button type="button" class="code-link mono" :aria-label="symbol ? `${path} ${symbol}` : path" @click="open = true">
    <PathText :path />
    <span v-if="symbol" class="truncate muted">{{ ` ${symbol}` }}</span>
  </button>
  <CodeDialog v-if="open" :path :symbol @close="open = false" />
</template>

<style scoped>
.code-link {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 0 var(--space-2);
  min-width: 0;
  max-width: 100%;
  border-radius: var(--radius);
  outline-offset: 1px;
}

.code-link:hover {
  color: var(--accent);
  text-decoration: underline;
}
</style>
