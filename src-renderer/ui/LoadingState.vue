<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import { useTimeout } from '@vueuse/core'
import { t } from './messages'

// Most answers come sooner than this, and a spinner that flashes makes them feel slower.
const slow = useTimeout(300)
</script>

<template>
  <div class="loading-state" role="status" :aria-label="t('loading')"><LoaderCircle v-if="slow" /></div>
</template>

<style scoped>
.loading-state {
  display: grid;
  flex: 1;
  place-items: center;
  min-height: var(--row-double);
  color: var(--text-muted);
}

.lucide {
  /* In steps: without a GPU, every frame takes the processor from the work being waited for. */
  animation: spin 1s steps(8) infinite;
}

@keyframes spin {
  to {
    rotate: 1turn;
  }
}
</style>
