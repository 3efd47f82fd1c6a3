<script setup lang="ts">
import { computed } from 'vue'
import type { RuleReach } from '../../../src-main/subjects/report/rule-reach'
import { currentLanguage, formatNumber } from '../../ui/i18n'
import InlineText from '../../ui/InlineText.vue'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiBadge from '../../ui/UiBadge.vue'
import { useDraftsStore } from './drafts'
import { t } from './messages'
import type { Row } from './rows'

const { row } = defineProps<{ row: Row; basis: RuleReach['basis'] | undefined; recorded: boolean }>()
const drafts = useDraftsStore()
const FIGURES = ['shown', 'refused', 'broken', 'tokens'] as const

const triggers = computed(() => {
  const { code, commands, paths, requests, keywords } = row.terms
  return [...code, ...commands, ...paths, ...requests, ...(row.type ? [] : keywords)].join(' · ')
})
const share = computed(() => (row.reach ? row.reach.fired / row.reach.tried : 0))
const percent = computed(() => {
  const format = (value: number): string => value.toLocaleString(currentLanguage(), { style: 'percent' })
  return share.value > 0 && share.value < 0.01 ? `<${format(0.01)}` : format(share.value)
})
</script>

<template>
  <div class="words">
    <div class="line">
      <TypeGlyph :type="row.type ?? 'passage'" :hollow="!row.approved" />
      <InlineText class="truncate" :text="row.title" :title="row.title" />
      <UiBadge v-if="drafts.draftOf(row.id)" tone="warning">{{ t('unsaved') }}</UiBadge>
      <UiBadge v-if="row.terms.strong" tone="accent">{{ t('strong') }}</UiBadge>
      <UiBadge v-if="row.terms.checks.length">{{ t('checked') }}</UiBadge>
      <UiBadge v-if="row.terms.always">{{ t('always') }}</UiBadge>
    </div>
    <div class="line meta below">
      <span class="mono truncate place" :title="row.place">{{
        row.type ? row.id : row.place.split('/').slice(-2).join('/')
      }}</span>
      <span v-if="row.standing === 'untriggered'" class="truncate">
        {{ row.cites.length ? t('onlyCited') : t('filter-untriggered') }}
      </span>
      <span v-else class="truncate triggers" :title="triggers">{{ triggers }}</span>
    </div>
  </div>
  <span class="figure reach" :title="row.reach && basis && t(`hits-${basis}`, { ...row.reach })">
    <template v-if="row.reach">
      <span class="visually-hidden">{{ t('reach') }}</span>
      <span class="bar" aria-hidden="true"><span :style="{ width: `${100 * share}%` }" /></span>
      <span class="percent" :class="{ never: row.neverFires }">{{ percent }}</span>
    </template>
  </span>
  <span v-for="name in recorded ? FIGURES : []" :key="name" :class="['figure', name]">
    <template v-if="row.figures?.[name]">
      <span class="visually-hidden">{{ t(name) }}</span> {{ formatNumber(row.figures[name]) }}
    </template>
    <span v-else class="muted" aria-hidden="true">–</span>
  </span>
</template>

<style scoped>
.words {
  flex: 1;
  min-width: 0;
}

.line {
  display: flex;
  align-items: center;
  gap: 6px;
}

.below {
  gap: var(--space-2);
  padding-left: 22px;
}

.place {
  flex: none;
  max-width: 75%;
}

.bar {
  display: flex;
  width: 44px;
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--border);
}

.bar > span {
  background: var(--text-muted);
}

.percent {
  width: 42px;
  text-align: end;
  white-space: nowrap;
}

.never {
  color: var(--warning);
}
</style>
