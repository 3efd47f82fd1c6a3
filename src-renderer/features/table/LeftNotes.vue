<script setup lang="ts">
import { computed } from 'vue'
import { t } from './messages'

/** Says how many of the selected notes a change leaves out. Takes one reason for each. */
const { reasons } = defineProps<{ reasons: string[] }>()
const MOST_REASONS = 3
const named = computed(() => [...new Set(reasons)].slice(0, MOST_REASONS))
</script>

<template>
  <div v-if="reasons.length" class="left" role="status">
    <p>{{ t('left', { n: reasons.length }) }}</p>
    <p v-for="reason in named" :key="reason" class="truncate" :title="reason">{{ reason }}</p>
  </div>
</template>

<style scoped>
.left {
  flex: none;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--warning-surface);
}

p:first-child {
  font-weight: 500;
}
</style>
