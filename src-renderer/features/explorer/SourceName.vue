<script setup lang="ts">
import { computed } from 'vue'

/** A source's name, and then its folder, of which the end says most. */
const { path } = defineProps<{ path: string }>()
const cut = computed(() => path.lastIndexOf('/'))
</script>

<template>
  <span class="source-name" :title="path">
    <span class="truncate name">{{ path.slice(cut + 1) }}</span>
    <span v-if="cut > 0" class="truncate meta folder"
      ><bdi>{{ path.slice(0, cut) }}</bdi></span
    >
  </span>
</template>

<style scoped>
.source-name {
  display: flex;
  align-items: baseline;
  gap: 6px;
  min-width: 0;
}

.name {
  flex: none;
  max-width: 100%;
}

.folder {
  direction: rtl;
}
</style>
