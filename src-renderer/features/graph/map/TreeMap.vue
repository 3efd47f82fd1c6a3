<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { hierarchy, treemap } from 'd3-hierarchy'
import { computed, useId, useTemplateRef } from 'vue'
import { t } from './messages'
import type { Reading } from './readings'

const { top, selected, litRule } = defineProps<{ top: Reading; selected?: string; litRule?: number }>()
const emit = defineEmits<{ select: [reading?: Reading]; open: [reading: Reading]; up: [] }>()

const HEADING = 22
const id = useId()
const { width, height } = useElementSize(useTemplateRef('frame'))

const tiles = computed(() => {
  const weighed = hierarchy(top, ({ parts }) => parts).sum(({ parts, area }) => (parts.length > 0 ? 0 : area.weight))
  const root = treemap<Reading>()
    .size([width.value, height.value])
    .round(true)
    .paddingInner(2)
    .paddingOuter(({ depth }) => (depth > 0 ? 3 : 0))
    .paddingTop(({ depth }) => (depth > 0 ? HEADING : 0))(weighed)
  const ordered: (typeof root)[] = []
  root.eachBefore((node) => ordered.push(node))
  return ordered.slice(top.parts.length > 0 ? 1 : 0).map(({ data, x0, y0, x1, y1 }) => ({
    reading: data,
    hasRoom: { name: x1 - x0 > 34 && y1 - y0 > 16, figure: x1 - x0 > 56 && y1 - y0 > 40 },
    style: {
      left: `${x0}px`,
      top: `${y0}px`,
      width: `${x1 - x0}px`,
      height: `${y1 - y0}px`,
      '--strength': data.strength,
    },
  }))
})
const at = computed(() => tiles.value.findIndex(({ reading }) => reading.key === selected))

function describe({ area, name, figure }: Reading): string {
  return `${area.kind === 'rest' ? name : area.path}: ${t('changes', { n: area.changes })}, ${figure}`
}

function handleKey(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return
  const current = tiles.value[at.value]?.reading
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Home: -Infinity, End: Infinity }[event.key]
  if (step) emit('select', tiles.value[Math.max(0, Math.min(tiles.value.length - 1, at.value + step))]?.reading)
  else if (event.key === 'Enter' && current) emit('open', current)
  else if (event.key === 'Backspace') emit('up')
  else if (event.key === 'Escape' && current) emit('select')
  else return
  event.preventDefault()
}
</script>

<template>
  <div
    ref="frame"
    class="tree-map"
    role="listbox"
    tabindex="0"
    :aria-label="t('picture')"
    :aria-activedescendant="at < 0 ? undefined : `${id}-${at}`"
    @keydown="handleKey"
  >
    <div
      v-for="({ reading, hasRoom, style }, n) in tiles"
      :id="`${id}-${n}`"
      :key="reading.key"
      role="option"
      class="tile"
      :class="[
        reading.parts.length ? 'group' : ['map-tone', reading.tone],
        litRule !== undefined && (reading.area.rules.includes(litRule) ? 'lit' : 'unlit'),
      ]"
      :style
      :title="describe(reading)"
      :aria-selected="n === at"
      @click="emit('select', reading)"
      @dblclick="emit('open', reading)"
    >
      <span class="visually-hidden">{{ describe(reading) }}</span>
      <div v-if="hasRoom.name" aria-hidden="true" class="truncate name" :class="reading.area.kind">
        {{ reading.name }}
      </div>
      <div
        v-if="hasRoom.figure && !reading.parts.length && reading.tone !== 'none'"
        aria-hidden="true"
        class="truncate figure"
      >
        {{ reading.figure }}
      </div>
    </div>
  </div>
</template>

<style scoped>
.tree-map {
  position: relative;
  min-width: 0;
  min-height: 0;
  overflow: hidden;
  border-radius: var(--radius);
  font-size: var(--font-meta);
}

/* Outside, or the tiles would cover it. */
.tree-map:focus-visible {
  outline-offset: 1px;
}

.tile {
  position: absolute;
  overflow: hidden;
  border-radius: 4px;
  cursor: pointer;
  user-select: none;
}

.tile > div {
  margin: 0 6px;
}

.tile > .name {
  margin-top: 2px;
}

.name.folder {
  font-weight: 500;
}

.group {
  background: var(--surface-side);
  box-shadow: inset 0 0 0 1px var(--border);
}

.map-tone.lit {
  background: var(--accent);
  color: var(--on-accent);
}

.map-tone.unlit {
  background: var(--surface-hover);
  box-shadow: none;
  color: var(--text-muted);
}

.tile:hover {
  outline: 1px solid var(--text-muted);
  outline-offset: -1px;
}

.tile[aria-selected='true'] {
  outline: 2px solid var(--text);
  outline-offset: -2px;
}
</style>
