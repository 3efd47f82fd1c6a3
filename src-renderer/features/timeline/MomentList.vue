<script setup lang="ts">
import { computed, ref } from 'vue'
import { useOperation } from '../../app/use-operation'
import FailedState from '../../ui/FailedState.vue'
import { currentLanguage } from '../../ui/i18n'
import UiBadge from '../../ui/UiBadge.vue'
import CodeLink from '../code/CodeLink.vue'
import type { Decision } from './filter'
import { t } from './messages'
import { m, whyText } from './moment-messages'
import { OUTCOME_TONES } from './outcome-tones'
import RuleLink from './RuleLink.vue'

const { sessionId } = defineProps<{ sessionId: string; decisions: Map<string, Decision> }>()
const { data, error, refresh } = useOperation('sessionMoments', () => ({ id: sessionId }))
const PAGE = 50
const drawn = ref(PAGE)
const moments = computed(() => data.value?.moments ?? [])

function timeOf(at: string): string {
  return new Date(at).toLocaleTimeString(currentLanguage(), { timeStyle: 'medium' })
}
</script>

<template>
  <FailedState v-if="error" :error @retry="refresh" />
  <ol v-else :aria-label="m('moments')">
    <li v-for="({ at, moment, files, programs, rules }, index) in moments.slice(0, drawn)" :key="index">
      <time class="meta" :datetime="at">{{ timeOf(at) }}</time>
      <div>
        <p v-if="moment">
          <span class="moment">{{ m(moment) }}</span>
          <span v-if="programs?.length" class="mono">{{ programs.join(', ') }}</span>
          <CodeLink v-for="path in files" :key="path" :path />
        </p>
        <p v-for="{ id, outcome, why } in rules" :key="`${outcome} ${id}`">
          <UiBadge :tone="OUTCOME_TONES[outcome]">{{ m(outcome) }}</UiBadge>
          <RuleLink :id :decisions :passages="data?.passages ?? []" />
          <span v-if="outcome !== 'mended'" class="meta">{{ whyText(why) }}</span>
        </p>
      </div>
    </li>
  </ol>
  <button v-if="moments.length > drawn" type="button" class="meta" @click="drawn += PAGE">
    {{ t('more', { n: moments.length - drawn }) }}
  </button>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: var(--space-2) var(--space-3);
  margin: var(--space-2) 0;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: baseline;
}

time {
  font-variant-numeric: tabular-nums;
}

p {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
  margin: 0 0 2px;
}

.moment {
  font-weight: 500;
}
</style>
