<script setup lang="ts">
import type { RuleReport } from '../../../src-main/subjects/report/report'
import type { Suggestion } from '../../../src-main/subjects/report/suggestions'
import { currentLanguage, formatNumber } from '../../ui/i18n'
import { t } from './messages'

defineProps<{ figures: RuleReport; suggestion: Suggestion | null }>()
const NAMES = ['shown', 'refused', 'dismissed', 'broken', 'mended', 'left', 'sessions', 'tokens'] as const
const dayOf = (at: string): string => new Date(at).toLocaleDateString(currentLanguage(), { dateStyle: 'medium' })
</script>

<template>
  <div class="figures">
    <p v-if="figures.neverFired" class="meta">{{ t('noRecords') }}</p>
    <dl v-else>
      <div v-for="name in NAMES.filter((one) => figures[one])" :key="name">
        <dt class="meta">{{ t(name) }}</dt>
        <dd>{{ formatNumber(figures[name]) }}</dd>
      </div>
      <div v-if="figures.lastAt">
        <dt class="meta">{{ t('last') }}</dt>
        <dd>{{ dayOf(figures.lastAt) }}</dd>
      </div>
    </dl>
    <p v-if="suggestion" class="suggestion">{{ t(`advice-${suggestion.action}`) }}</p>
  </div>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  margin: 0;
}

dd {
  margin: 0;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}

.suggestion {
  margin-top: var(--space-2);
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  background: var(--warning-surface);
}
</style>
