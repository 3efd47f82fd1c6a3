<script setup lang="ts">
import { CircleCheck, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { SchemaChanged } from '../../../src-main/subjects/schemas/add'
import { formatNumber } from '../../ui/i18n'
import { t } from './messages'

/** What a change of a schema would do to the notes that exist. */
const { outcome } = defineProps<{ outcome: SchemaChanged }>()
const named = computed(() => {
  const { examples, failing } = outcome
  const rest = failing - examples.length
  return [examples.map(({ title }) => title).join(' · '), rest > 0 && t('more', { n: rest })].filter(Boolean).join(' ')
})
const already = computed(() => outcome.failing - outcome.newlyFailing)
</script>

<template>
  <div class="outcome" :class="{ failing: outcome.failing > 0 }" role="status">
    <component :is="outcome.failing > 0 ? TriangleAlert : CircleCheck" :size="16" aria-hidden="true" />
    <p v-if="outcome.failing === 0">{{ t('noneFail') }}</p>
    <div v-else>
      <p>{{ t('wouldFail', { n: outcome.failing, total: formatNumber(outcome.total) }) }}</p>
      <p class="meta named" :title="named">{{ named }}</p>
      <p v-if="already > 0" class="meta">{{ t('already', { n: already }) }}</p>
    </div>
  </div>
</template>

<style scoped>
.outcome {
  display: grid;
  flex: none;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-2);
}

svg {
  margin-top: 2px;
  color: var(--success);
}

.failing svg {
  color: var(--warning);
}

.named {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
