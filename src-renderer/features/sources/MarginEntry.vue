<script setup lang="ts">
import { CircleDashed, Minus, ShieldAlert } from '@lucide/vue'
import { computed } from 'vue'
import { formatNumber } from '../../ui/i18n'
import { t } from './messages'
import { describeTriggers, triggerGroups } from './triggers'
import type { PlacedPassage } from './use-passages'

const { placed, fired, narrow } = defineProps<{ placed: PlacedPassage; fired: number | undefined; narrow: boolean }>()

const LINE = 20
const PADDING = 2
const curation = computed(() => placed.passage.curation)
const groups = computed(() => triggerGroups(curation.value))
/** A kind of trigger that has no line of its own is an icon on the last. */
const lines = computed(() => groups.value.slice(0, Math.max(1, Math.floor((placed.room - PADDING) / LINE))))
const rest = computed(() => (narrow ? [] : groups.value.slice(lines.value.length)))
const facts = computed(() => describeTriggers(curation.value, fired))
</script>

<template>
  <button
    type="button"
    class="entry"
    :class="{ triggered: groups.length > 0 }"
    :style="{ top: `${placed.top + 1}px`, minHeight: `${placed.height - 2}px` }"
    :title="facts.join('\n')"
  >
    <span class="visually-hidden">{{ [t('line', { line: placed.passage.line }), ...facts].join('. ') }}</span>
    <span v-for="({ label, icon, values }, n) in lines" :key="label" class="line" aria-hidden="true">
      <ShieldAlert v-if="n === 0 && curation.strong" class="strong" />
      <component :is="icon" v-if="!(narrow && n === 0 && curation.strong)" />
      <span v-if="!narrow" class="truncate" :class="{ values: values.length }">{{ values.join(', ') || label }}</span>
      <template v-if="n === lines.length - 1">
        <component :is="other.icon" v-for="other in rest" :key="other.label" />
      </template>
      <span v-if="n === 0 && fired !== undefined" class="count" :class="{ fired }">{{ formatNumber(fired) }}×</span>
    </span>
    <span v-if="!lines.length" class="line" :class="{ waiting: !curation.skip }" aria-hidden="true">
      <component :is="curation.strong ? ShieldAlert : curation.skip ? Minus : CircleDashed" />
      <span v-if="!narrow" class="truncate">{{ facts[0] }}</span>
    </span>
  </button>
</template>

<style scoped>
.entry {
  position: absolute;
  inset-inline: 0;
  display: flex;
  flex-direction: column;
  padding: 0 var(--space-1) 0 6px;
  border-left: 2px solid var(--border);
  border-radius: 0 var(--radius) var(--radius) 0;
  color: var(--text-muted);
}

.triggered {
  border-color: color-mix(in srgb, var(--type-rule) 55%, transparent);
}

.entry:hover {
  background: var(--surface-hover);
}

.entry[aria-current='true'] {
  border-color: var(--accent);
  background: var(--surface-selected);
  color: var(--text);
}

.line {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  width: 100%;
  height: 20px;
}

.line > .truncate {
  flex: 1;
}

.lucide {
  width: 13px;
  height: 13px;
}

.values {
  font-family: var(--font-mono);
  font-size: 11px;
}

.strong,
.waiting .lucide {
  color: var(--warning);
}

.count {
  margin-left: auto;
  font-variant-numeric: tabular-nums;
}

.count.fired {
  color: var(--text);
  font-weight: 600;
}
</style>
