<script setup lang="ts">
import { computed } from 'vue'

/** A path that is shortened in the middle, so that its last part stays readable. */
const { path } = defineProps<{ path: string }>()
const cut = computed(() => Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'), 0))
</script>

<template>
  <span class="path-text mono" :title="path">
    <span class="truncate">{{ path.slice(0, cut) }}</span>
    <span class="truncate name">{{ path.slice(cut) }}</span>
  </span>
</template>

<style scoped>
.path-text {
  display: inline-flex;
  min-width: 0;
  max-width: 100%;
  overflow: hidden;
}

.name {
  flex: none;
  max-width: 100%;
}
</style>
