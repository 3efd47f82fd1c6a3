<script setup lang="ts">
import { ChevronDown, ChevronRight, Square, SquareCheck, SquareMinus, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { formatNumber } from '../../ui/i18n'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import type { Row } from './entries'
import { t } from './messages'
import { useSeenStore } from './seen'
import { gistOf, headingOf } from './wording'

const { row, withProject } = defineProps<{
  row: Row
  ticked: boolean | 'mixed'
  folded: boolean
  withProject: boolean
}>()
defineEmits<{ tick: []; fold: [] }>()

const checkouts = useCheckoutsStore()
const seen = useSeenStore()
const context = computed(() => {
  const { cause, project } = row.group
  const commit = typeof cause === 'object' && cause.commit.slice(0, 7)
  return [cause && t('drift'), commit, withProject && checkouts.labelOf(project)].filter(Boolean).join(' · ')
})
</script>

<template>
  <template v-if="row.entry">
    <TypeGlyph :type="row.entry.item.type" :hollow="['note', 'promotion'].includes(row.group.kind)" />
    <div class="lines item">
      <span class="truncate" :title="row.entry.item.title">{{ row.entry.item.title || row.entry.item.ids[0] }}</span>
      <span class="meta truncate">{{ gistOf(row.entry) }}</span>
    </div>
    <TriangleAlert
      v-if="row.entry.item.conflicts?.length || seen.changesIn(row.entry).length"
      class="conflict"
      role="img"
      aria-hidden="false"
      :aria-label="t(row.entry.item.conflicts?.length ? 'conflict' : 'changed')"
    />
  </template>
  <template v-else>
    <component :is="folded ? ChevronRight : ChevronDown" class="muted" @click="$emit('fold')" />
    <div class="lines">
      <span class="truncate heading" :title="headingOf(row.group)">{{ headingOf(row.group) }}</span>
      <span v-if="context" class="meta truncate">{{ context }}</span>
    </div>
    <span class="meta">{{ formatNumber(row.group.entries.length) }}</span>
  </template>
  <!-- For the mouse. The row itself tells its state, and takes Space. -->
  <span class="tick" :class="{ ticked }" @click="$emit('tick')">
    <component :is="ticked === 'mixed' ? SquareMinus : ticked ? SquareCheck : Square" />
  </span>
</template>

<style scoped>
.lines {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  min-width: 0;
  min-height: var(--row);
  padding: var(--space-1) 0;
}

.item {
  height: var(--row-double);
}

.heading {
  font-weight: 600;
}

.conflict {
  color: var(--warning);
}

.tick {
  display: none;
  align-self: stretch;
  place-items: center;
  color: var(--text-muted);
}

.tick.ticked {
  color: var(--accent);
}

.tick.ticked,
:is(:hover, .active) > .tick {
  display: grid;
}
</style>
