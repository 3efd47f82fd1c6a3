<script setup lang="ts">
import { CircleAlert, CircleDashed, CircleDot } from '@lucide/vue'
import { computed } from 'vue'
import { FILED_TYPES } from '../../../src-main/notes/layout'
import { isLayer, LAYERS, type Drawing, type DrawnType, type Layer } from '../../../src-main/subjects/graph/drawing'
import { formatNumber } from '../../ui/i18n'
import { typeLabel } from '../../ui/node-types'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import { hasMark, MARKS, maturityOf, toggled, type Filter, type ProblemCounts } from './filter'
import { t } from './messages'

const { drawing, problems } = defineProps<{ drawing: Drawing; problems: ProblemCounts }>()
const filter = defineModel<Filter>('filter', { required: true })
const layers = defineModel<Layer[]>('layers', { required: true })

const TYPES: DrawnType[] = ['project_profile', ...FILED_TYPES, ...LAYERS]
const MARK_ICONS = { recommended: CircleDot, drifted: CircleDashed, problems: CircleAlert }

const types = computed(() => {
  const byType = Map.groupBy(drawing.nodes, ({ type }) => type)
  return TYPES.map((type) =>
    isLayer(type)
      ? { type, count: drawing.layerSizes[type], on: layers.value.includes(type) }
      : { type, count: byType.get(type)?.length ?? 0, on: !filter.value.hidden.includes(type) },
  ).filter(({ count }) => count > 0)
})
const maturities = computed(() => {
  const byMaturity = Map.groupBy(drawing.nodes, maturityOf)
  const both = ['stable', 'incubating'] as const
  const matters = byMaturity.has('incubating') || both.some((maturity) => filter.value.hidden.includes(maturity))
  return matters ? both.map((maturity) => ({ maturity, count: byMaturity.get(maturity)?.length ?? 0 })) : []
})
const marks = computed(() =>
  MARKS.map((mark) => ({
    mark,
    count: drawing.nodes.filter((node) => hasMark(node, mark, problems)).length,
    on: filter.value.only.includes(mark),
  })).filter(({ count, on }) => count > 0 || on),
)

function toggle(kind: Filter['hidden'][number]): void {
  if (kind !== 'stable' && kind !== 'incubating' && isLayer(kind)) layers.value = toggled(layers.value, kind)
  else filter.value = { ...filter.value, hidden: toggled(filter.value.hidden, kind) }
}
</script>

<template>
  <div class="legend" role="group" :aria-label="t('legend')">
    <button v-for="{ type, count, on } in types" :key="type" type="button" :aria-pressed="on" @click="toggle(type)">
      <TypeGlyph :type />
      <span class="name">{{ typeLabel(type, count === 1 ? 'one' : 'many') }}</span>
      <span class="meta">{{ formatNumber(count) }}</span>
    </button>
    <button
      v-for="{ maturity, count } in maturities"
      :key="maturity"
      type="button"
      :aria-pressed="!filter.hidden.includes(maturity)"
      @click="toggle(maturity)"
    >
      <span class="dot" :class="maturity" />
      <span class="name">{{ t(maturity) }}</span>
      <span class="meta">{{ formatNumber(count) }}</span>
    </button>
    <button
      v-for="{ mark, count, on } in marks"
      :key="mark"
      type="button"
      class="mark"
      :class="mark"
      :title="t('onlyThese')"
      :aria-pressed="on"
      @click="filter = { ...filter, only: toggled(filter.only, mark) }"
    >
      <component :is="MARK_ICONS[mark]" />
      {{ t(mark) }}
      <span class="meta">{{ formatNumber(count) }}</span>
    </button>
  </div>
</template>

<style scoped>
.legend {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  max-height: 84px;
  padding: var(--space-1) var(--space-2);
  overflow-y: auto;
  border-top: 1px solid var(--border);
  font-size: var(--font-meta);
}

button {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  height: 24px;
  padding: 0 var(--space-2) 0 var(--space-1);
  border-radius: var(--radius);
}

button:hover {
  background: var(--surface-hover);
}

[aria-pressed='false'] .name {
  color: var(--text-muted);
  text-decoration: line-through;
}

[aria-pressed='false'] :is(.type-glyph, .dot) {
  opacity: 0.35;
}

.dot {
  width: 10px;
  height: 10px;
  margin: 3px;
  border: 1.5px solid var(--text-muted);
  border-radius: 50%;
}

.dot.stable {
  background: var(--text-muted);
}

.mark[aria-pressed='true'] {
  background: var(--surface-selected);
}

.recommended .lucide {
  color: var(--type-option);
}

.drifted .lucide {
  color: var(--warning);
}

.problems .lucide {
  color: var(--danger);
}
</style>
