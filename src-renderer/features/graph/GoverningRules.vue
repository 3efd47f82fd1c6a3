<script setup lang="ts">
import { computed } from 'vue'
import type { Governing } from '../../../src-main/subjects/graph/governing'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import { t } from './messages'

const { governing } = defineProps<{ governing: Governing }>()
defineEmits<{ select: [id: string] }>()

const MAX_LISTED = 200
const parts = computed(() =>
  [...Map.groupBy(governing.rules, ({ cites }) => cites)].map(([cites, rules]) => ({
    heading: t(cites ? 'citedBy' : 'governedBy', { n: rules.length }),
    byReason: Map.groupBy(rules.slice(0, MAX_LISTED), ({ through }) => through),
    omitted: rules.length - MAX_LISTED,
  })),
)
</script>

<template>
  <p v-if="!parts.length">{{ t('ungoverned') }}</p>
  <p v-if="governing.everywhere" class="meta">{{ t('everywhere', { n: governing.everywhere }) }}</p>
  <section v-for="{ heading, byReason, omitted } in parts" :key="heading">
    <h3>{{ heading }}</h3>
    <template v-for="[reason, rules] in byReason" :key="reason">
      <p class="meta reason">{{ reason }}</p>
      <button v-for="{ id, type, title } in rules" :key="id" type="button" :title @click="$emit('select', id)">
        <TypeGlyph :type />
        <span class="truncate">{{ title }}</span>
      </button>
    </template>
    <p v-if="omitted > 0" class="meta">{{ t('omitted', { n: omitted }) }}</p>
  </section>
</template>

<style scoped>
h3 {
  font-size: var(--font-ui);
  font-weight: 500;
}

.reason {
  margin-top: var(--space-1);
  font-family: var(--font-mono);
  overflow-wrap: anywhere;
}

button {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  width: 100%;
  height: 24px;
  border-radius: var(--radius);
}

button:hover {
  background: var(--surface-hover);
}
</style>
