<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import UiBadge from '../../ui/UiBadge.vue'
import type { Decision, MomentCounts } from './filter'
import { m } from './moment-messages'
import MomentList from './MomentList.vue'
import { OUTCOME_TONES } from './outcome-tones'

/** What rules did in a session: a line of counts, which opens into its moments. */
defineProps<{ sessionId: string; counts: MomentCounts; decisions: Map<string, Decision> }>()
const open = defineModel<boolean>('open', { required: true })
const NOTABLE = ['refused', 'dismissed', 'broken'] as const
</script>

<template>
  <dt class="muted">{{ m('rules') }}</dt>
  <dd>
    <button type="button" :aria-expanded="open" @click="open = !open">
      <component :is="open ? ChevronDown : ChevronRight" />
      <span v-if="counts.shown">{{ m('shownCount', { n: counts.shown }) }}</span>
      <UiBadge v-for="kind in NOTABLE.filter((one) => counts[one])" :key="kind" :tone="OUTCOME_TONES[kind]">
        {{ m(`${kind}Count`, { n: counts[kind] }) }}
      </UiBadge>
    </button>
    <MomentList v-if="open" :session-id :decisions />
  </dd>
</template>

<style scoped>
dd {
  margin: 0;
}

button {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  outline-offset: 1px;
}

button:hover {
  color: var(--accent);
}
</style>
