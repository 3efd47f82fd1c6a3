<script setup lang="ts">
import { Check, Minus } from '@lucide/vue'

/** For the mouse. The row itself says that it is selected, and takes Space. */
defineProps<{ state: boolean | 'mixed' }>()
const emit = defineEmits<{ toggle: [event: MouseEvent] }>()
</script>

<template>
  <span class="select-mark" aria-hidden="true" @click.stop="emit('toggle', $event)" @dblclick.stop>
    <span :class="{ on: state }"><component :is="state === true ? Check : Minus" v-if="state" /></span>
  </span>
</template>

<style scoped>
.select-mark {
  display: grid;
  place-items: center;
  cursor: pointer;
}

.select-mark > span {
  display: grid;
  width: 14px;
  height: 14px;
  border: 1px solid var(--border-strong);
  border-radius: 3px;
}

.select-mark > .on {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}

.lucide {
  width: 12px;
  height: 12px;
  stroke-width: 3;
}
</style>
