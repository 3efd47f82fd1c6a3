<script setup lang="ts">
import { computed } from 'vue'
import { SHAPE_PATHS, typeStyle } from './node-types'

/** `hollow` marks an incubating note. */
const { type, hollow = false } = defineProps<{ type: string | null | undefined; hollow?: boolean }>()
const style = computed(() => typeStyle(type))
</script>

<template>
  <svg class="type-glyph" viewBox="0 0 16 16" aria-hidden="true" :style="{ color: `var(${style.token})` }">
    <path :d="SHAPE_PATHS[style.shape]" :fill="hollow ? 'none' : 'currentColor'" />
  </svg>
</template>

<style scoped>
.type-glyph {
  flex: none;
  width: 16px;
  height: 16px;
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linejoin: round;
}
</style>
