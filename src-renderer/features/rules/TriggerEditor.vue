<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed } from 'vue'
import type { RuleTerms } from '../../../src-main/subjects/rules/rule-terms'
import { useProjectsStore } from '../../app/projects/store'
import { useOperation } from '../../app/use-operation'
import { engineText } from '../../ui/engine-text/engine-text'
import { formatNumber } from '../../ui/i18n'
import LoadingState from '../../ui/LoadingState.vue'
import TriggerReach from '../review/TriggerReach.vue'
import HitList from './HitList.vue'
import { t } from './messages'
import { SEARCH_PAUSE_MS, TYPING_PAUSE_MS } from './pauses'
import type { Row } from './rows'
import TriggerField from './TriggerField.vue'

const { row, terms } = defineProps<{ row: Row; terms: RuleTerms }>()
defineEmits<{ edit: [change: Partial<RuleTerms>] }>()
const projects = useProjectsStore()
/** What they hit stands right below them, in sight of whoever types. */
const OF_EDITS = ['paths', 'code'] as const
const OTHERS = ['commands', 'requests', 'keywords'] as const

const tried = computed(() => ({ paths: terms.paths, code: terms.code, requests: terms.requests }))
const typed = refDebounced(tried, TYPING_PAUSE_MS)
const settled = refDebounced(tried, SEARCH_PAUSE_MS)
const { data, error, pending } = useOperation('triggerHits', () => ({ id: row.id, ...typed.value }))
</script>

<template>
  <section class="triggers" :aria-label="t('triggers')">
    <h3>
      {{ t('triggers') }} <span class="meta">{{ t('onePerLine') }}</span>
    </h3>
    <TriggerField
      v-for="kind in OF_EDITS"
      :key="kind"
      :kind
      :items="terms[kind]"
      @edit="$emit('edit', { [kind]: $event })"
    />
    <p v-if="row.scope.length" class="meta">{{ t('scope', { paths: row.scope.join(', ') }) }}</p>
    <p v-if="row.cites.length" class="meta">{{ t('cites', { paths: row.cites.join(', ') }) }}</p>
    <p v-for="(said, n) in error ? [error] : data?.problems" :key="n" class="meta problem" role="alert">
      {{ engineText(said) }}
    </p>
    <p v-if="terms.always" class="meta">{{ t('alwaysHint') }}</p>
    <HitList v-else-if="data?.tried" :hits="data" :marked="typed.code" :aria-busy="pending">
      <p v-if="data.triggers.length > 1" class="each meta">
        <span v-for="{ text, fired } in data.triggers" :key="text">
          <span class="mono">{{ text }}</span> <b :class="{ problem: !fired }">{{ formatNumber(fired) }}</b>
        </span>
      </p>
      <TriggerReach
        v-if="projects.readyId && data.basis === 'commits'"
        :project-id="projects.readyId"
        :paths="settled.paths"
        :code="settled.code"
        :except="[]"
        :scope="row.scope"
      />
    </HitList>
    <p v-else-if="data" class="meta" role="status">{{ t('noEditFires') }}</p>
    <LoadingState v-else-if="!error" />
    <TriggerField
      v-for="kind in OTHERS"
      :key="kind"
      :kind
      :items="terms[kind]"
      @edit="$emit('edit', { [kind]: $event })"
    />
  </section>
</template>

<style scoped>
.triggers {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  overflow-wrap: anywhere;
}

h3 .meta {
  margin-left: var(--space-1);
  font-weight: 400;
}

.each {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-3);
}

.problem {
  color: var(--warning);
}
</style>
