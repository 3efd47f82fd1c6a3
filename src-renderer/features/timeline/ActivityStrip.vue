<script setup lang="ts">
import { RovingFocusGroup, RovingFocusItem } from 'reka-ui'
import { computed } from 'vue'
import { formatDay } from '../../ui/i18n'
import type { Period } from './activity'
import { t } from './messages'

const { periods } = defineProps<{ periods: Period[] }>()
defineEmits<{ choose: [period: Period] }>()
const busiest = computed(() => Math.max(2, ...periods.map(({ count }) => count)))

function describe({ first, last, count }: Period): string {
  const days = first === last ? formatDay(first) : `${formatDay(first)} – ${formatDay(last)}`
  return `${days}: ${t('count', { n: count })}`
}
</script>

<template>
  <div v-if="periods.length" class="activity">
    <RovingFocusGroup class="bars" role="toolbar" orientation="horizontal" :aria-label="t('activity')">
      <template v-for="period in periods" :key="period.last">
        <RovingFocusItem
          v-if="period.count"
          as="button"
          type="button"
          class="slot"
          :title="describe(period)"
          :aria-label="describe(period)"
          @click="$emit('choose', period)"
        >
          <span class="bar" :style="{ height: `${Math.max(12, (100 * period.count) / busiest)}%` }" />
        </RovingFocusItem>
        <span v-else class="slot idle" />
      </template>
    </RovingFocusGroup>
    <div class="ends meta">
      <span>{{ formatDay(periods[0]?.first ?? '') }}</span>
      <span>{{ formatDay(periods.at(-1)?.last ?? '') }}</span>
    </div>
  </div>
</template>

<style scoped>
.activity {
  padding: var(--space-3) var(--space-4) var(--space-2);
  border-bottom: 1px solid var(--border);
}

.bars {
  display: flex;
  gap: 2px;
  height: var(--space-6);
}

.slot {
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
  outline-offset: 1px;
}

.idle {
  border-bottom: 2px solid var(--border);
}

.bar {
  flex: 1;
  border-radius: 2px 2px 0 0;
  background: var(--type-session);
  opacity: 0.7;
}

.slot:hover .bar {
  opacity: 1;
}

.ends {
  display: flex;
  justify-content: space-between;
  margin-top: var(--space-1);
}
</style>
