<script setup lang="ts">
import { CircleAlert, CircleDashed, CircleDot } from '@lucide/vue'
import { computed } from 'vue'
import { FILED_TYPES } from '../../../src-main/notes/layout'
import {
  isLayer,
  kindOf,
  LAYERS,
  STRUCTURE_TYPES,
  type Drawing,
  type DrawnType,
} from '../../../src-main/subjects/graph/drawing'
import { formatNumber } from '../../ui/i18n'
import { typeLabel } from '../../ui/node-types'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import { hasMark, MARKS, maturityOf, toggled, type Filter, type ProblemCounts } from './filter'
import { t } from './messages'
import type { ViewState } from './view-state'

const { drawing, problems } = defineProps<{ drawing: Drawing; problems: ProblemCounts }>()
const view = defineModel<ViewState>('view', { required: true })

const KNOWN: DrawnType[] = ['project_profile', ...FILED_TYPES, ...STRUCTURE_TYPES, ...LAYERS]
const MARK_ICONS = { recommended: CircleDot, drifted: CircleDashed, problems: CircleAlert }

const nodes = computed(() => drawing.nodes.filter(({ scaffold }) => !scaffold))
const types = computed(() => {
  const byType = Map.groupBy(nodes.value, kindOf)
  const teamTypes = [...byType.keys()].filter((type) => !KNOWN.includes(type)).sort()
  return KNOWN.toSpliced(1 + FILED_TYPES.length, 0, ...teamTypes)
    .map((type) =>
      isLayer(type)
        ? { type, count: drawing.layerSizes[type], on: view.value.layers.includes(type) }
        : { type, count: byType.get(type)?.length ?? 0, on: !view.value.hidden.includes(type) },
    )
    .filter(({ count }) => count > 0)
})
const maturities = computed(() => {
  const byMaturity = Map.groupBy(nodes.value, maturityOf)
  const both = ['stable', 'incubating'] as const
  const matters = byMaturity.has('incubating') || both.some((maturity) => view.value.hidden.includes(maturity))
  return matters ? both.map((maturity) => ({ maturity, count: byMaturity.get(maturity)?.length ?? 0 })) : []
})
const marks = computed(() =>
  MARKS.map((mark) => ({
    mark,
    count: nodes.value.filter((node) => hasMark(node, mark, problems)).length,
    on: view.value.only.includes(mark),
  })).filter(({ count, on }) => count > 0 || on),
)

function toggle(kind: Filter['hidden'][number]): void {
  const { layers, hidden } = view.value
  view.value = {
    ...view.value,
    ...(isLayer(kind) ? { layers: toggled(layers, kind) } : { hidden: toggled(hidden, kind) }),
  }
}
</script>

<template>
  <div class="legend" role="group" :aria-label="t('legend')">
    <button v-for="{ type, count, on } in types" :key="type" type="button" :aria-pressed="on" @click="toggle(type)">
      <TypeGlyph :type />
      <span class="name">{{
        type === 'folder' ? t('governedPaths') : typeLabel(type, count === 1 ? 'one' : 'many')
      }}</span>
      <span class="meta">{{ formatNumber(count) }}</span>
    </button>
    <button
      v-for="{ maturity, count } in maturities"
      :key="maturity"
      type="button"
      :aria-pressed="!view.hidden.includes(maturity)"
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
      @click="view = { ...view, only: toggled(view.only, mark) }"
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
