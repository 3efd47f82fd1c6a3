<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import DiffView from '../../ui/DiffView.vue'
import type { Entry } from './entries'
import { t } from './messages'
import { useSeenStore } from './seen'

/** Shows how one of an entry's texts has changed since the user first saw it, and otherwise nothing. */
const { entry, name, text } = defineProps<{ entry: Entry; name: string; text: string }>()
const seen = useSeenStore()
const first = computed(() => seen.textsOf(entry)?.get(name))

watchEffect(() => {
  if (first.value === undefined) seen.textsOf(entry)?.set(name, text)
})
</script>

<template>
  <div v-if="first !== undefined && first !== text && seen.changesIn(entry).length" class="since">
    <p class="meta">{{ t('sinceSeen') }}</p>
    <DiffView :before="first" :after="text" :label="t('sinceSeen')" compact />
  </div>
</template>

<style scoped>
.since {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  padding-left: var(--space-2);
  border-left: 2px solid var(--warning);
}
</style>
