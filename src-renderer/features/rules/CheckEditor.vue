<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, onMounted, useTemplateRef } from 'vue'
import { LANGUAGE_NAMES } from '../../../src-main/base/code/languages'
import type { Check } from '../../../src-main/notes/schema'
import { useOperation } from '../../app/use-operation'
import { engineText } from '../../ui/engine-text/engine-text'
import MatchList from '../inspector/checks/MatchList.vue'
import { t as checkText } from '../inspector/checks/messages'
import FormRow from '../inspector/form/FormRow.vue'
import RemoveButton from '../inspector/form/RemoveButton.vue'
import HitList from './HitList.vue'
import LinesField from './LinesField.vue'
import { t } from './messages'
import { SEARCH_PAUSE_MS, TYPING_PAUSE_MS } from './pauses'
import type { Row } from './rows'

const { row, check } = defineProps<{ row: Row; check: Check; number: number }>()
const emit = defineEmits<{ edit: [check: Check]; remove: [] }>()
const MATCHERS = ['pattern', 'regex', 'command'] as const
const root = useTemplateRef('root')
/** A check has one of them. All three are offered until it does. */
const matchers = computed(() => (MATCHERS.some((key) => check[key]) ? MATCHERS.filter((key) => check[key]) : MATCHERS))
const languages = computed(() => new Set([...LANGUAGE_NAMES, ...(check.language ? [check.language] : [])]))

// The message changes nothing that is found.
const searched = computed(() =>
  check.pattern || check.regex || check.command ? { ...check, message: undefined } : undefined,
)
const typed = refDebounced(searched, TYPING_PAUSE_MS)
const settled = refDebounced(searched, SEARCH_PAUSE_MS)
const past = useOperation('checkHits', () =>
  typed.value && !typed.value.command ? { id: row.id, check: typed.value } : undefined,
)
const today = useOperation(
  'checkMatches',
  () => settled.value && { checks: [settled.value], scope: row.type ? [] : [...row.scope, `!${row.path}`] },
)
const found = computed(() => today.data.value?.checks[0])
const problem = computed(() => found.value?.problem ?? today.error.value ?? past.error.value)

function set(key: keyof Check, value: string | string[]): void {
  const entries = Object.entries({ ...check, [key]: value })
  emit('edit', Object.fromEntries(entries.filter(([, own]) => own.length > 0)))
}

const valueOf = ({ target }: Event): string => (target as HTMLTextAreaElement | HTMLSelectElement).value

onMounted(() => searched.value ?? root.value?.querySelector('textarea')?.focus())
</script>

<template>
  <div ref="root" class="check" role="group" :aria-label="checkText('check', { number })">
    <div class="heading">
      <span class="muted">{{ checkText('check', { number }) }}</span>
      <RemoveButton :item="checkText('check', { number })" @click="emit('remove')" />
    </div>
    <FormRow v-for="key in matchers" :key :label="checkText(key)">
      <textarea
        class="field mono"
        rows="1"
        spellcheck="false"
        :aria-label="checkText(key)"
        :value="check[key]"
        @input="set(key, valueOf($event))"
      />
    </FormRow>
    <FormRow v-if="!check.command || check.language" :label="checkText('language')">
      <select
        class="field"
        :aria-label="checkText('language')"
        :value="check.language ?? ''"
        @change="set('language', valueOf($event))"
      >
        <option value="">{{ checkText('anyLanguage') }}</option>
        <option v-for="name in languages" :key="name">{{ name }}</option>
      </select>
    </FormRow>
    <FormRow v-for="key in ['paths', 'except'] as const" :key :label="checkText(key)">
      <LinesField
        class="mono"
        :label="checkText(key)"
        :model-value="check[key] ?? []"
        @update:model-value="set(key, $event)"
      />
    </FormRow>
    <FormRow :label="checkText('message')">
      <textarea
        class="field"
        rows="1"
        :aria-label="checkText('message')"
        :value="check.message"
        @input="set('message', valueOf($event))"
      />
    </FormRow>
    <p v-if="problem" class="meta problem" role="status">{{ engineText(problem) }}</p>
    <p v-else-if="check.command" class="meta">{{ checkText('onCommands') }}</p>
    <template v-else>
      <HitList
        v-if="past.data.value?.basis === 'commits'"
        :hits="past.data.value"
        :aria-busy="past.pending.value"
        broken
      >
        <p v-if="!past.data.value.complete" class="meta">{{ t('unfinished') }}</p>
      </HitList>
      <template v-if="found">
        <p class="meta" role="status">
          {{ t('today') }} · {{ checkText('count', { total: found.total, files: found.files }) }}
        </p>
        <MatchList v-if="found.total" :matches="found.matches" />
        <p v-if="today.data.value?.complete === false" class="meta">{{ checkText('unfinished') }}</p>
      </template>
    </template>
  </div>
</template>

<style scoped>
.check {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  padding-left: var(--space-3);
  border-left: 1px solid var(--border);
}

.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.field {
  display: block;
  width: 100%;
  padding-block: 4px;
  field-sizing: content;
  resize: none;
}

.problem {
  color: var(--warning);
  overflow-wrap: anywhere;
}
</style>
