<script setup lang="ts" generic="T">
import { ref } from 'vue'
import { t } from './messages'

/** A term and its links. A session can touch thousands of files, so only the first are drawn until asked. */
defineProps<{ label: string; items: T[] }>()
defineSlots<{ default(props: { item: T }): unknown }>()
const FIRST = 8
const whole = ref(false)
</script>

<template>
  <template v-if="items.length">
    <dt class="muted">{{ label }}</dt>
    <dd class="links">
      <template v-for="item in whole ? items : items.slice(0, FIRST)" :key="JSON.stringify(item)"
        ><slot :item
      /></template>
      <button v-if="!whole && items.length > FIRST" type="button" class="meta" @click="whole = true">
        {{ t('more', { n: items.length - FIRST }) }}
      </button>
    </dd>
  </template>
</template>

<style scoped>
.links {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px var(--space-3);
  margin: 0;
}
</style>
