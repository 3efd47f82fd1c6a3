<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '../messages'

/** A side or bottom pane whose `edge` is dragged, or moved with the arrow keys. */
const { edge } = defineProps<{ edge: 'left' | 'right' | 'top'; label: string }>()
const wanted = defineModel<number>({ required: true })

const KEY_STEP = 16
/** The most of the window that each may take, so that a small one keeps room for the view. */
const SHARES = { right: 0.24, left: 0.3, top: 0.6 }
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }

const viewport = useWindowSize()
const upright = edge !== 'top'
const direction = edge === 'right' ? 1 : -1
const least = upright ? 180 : 96
const most = computed(() => Math.round((upright ? viewport.width.value : viewport.height.value) * SHARES[edge]))
const clamp = (value: number): number => Math.round(Math.max(least, Math.min(most.value, value)))
const size = computed(() => clamp(wanted.value))
const position = (event: PointerEvent): number => direction * (upright ? event.clientX : event.clientY)
let grabOffset: number | undefined

function grab(event: PointerEvent): void {
  if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId)
  grabOffset = size.value - position(event)
}

function drag(event: PointerEvent): void {
  if (grabOffset !== undefined) wanted.value = clamp(grabOffset + position(event))
}

function release(): void {
  grabOffset = undefined
}

function nudge({ key }: KeyboardEvent): void {
  const arrow = ARROWS[key]
  if (arrow) wanted.value = clamp(size.value + arrow * direction * KEY_STEP)
}
</script>

<template>
  <aside class="pane" data-pane :class="edge" :aria-label="label" :style="{ flexBasis: `${size}px` }">
    <slot />
    <div
      class="handle"
      role="separator"
      tabindex="0"
      :aria-label="t('resize', { pane: label })"
      :aria-orientation="upright ? 'vertical' : 'horizontal'"
      :aria-valuenow="size"
      :aria-valuemin="least"
      :aria-valuemax="most"
      @pointerdown.prevent="grab"
      @pointermove="drag"
      @lostpointercapture="release"
      @keydown="nudge"
    />
  </aside>
</template>

<style scoped>
.pane {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  border: 0 solid var(--border);
  background: var(--surface-side);
}

.handle {
  position: absolute;
  z-index: 10;
  outline: 0;
  cursor: col-resize;
  transition: background var(--transition);
}

.handle:is(:hover, :focus-visible) {
  background: var(--accent);
}

.right {
  border-right-width: 1px;
}

.right > .handle {
  inset: 0 -3px 0 auto;
  width: 4px;
}

.left {
  border-left-width: 1px;
}

.left > .handle {
  inset: 0 auto 0 -2px;
  width: 4px;
}

.top {
  border-top-width: 1px;
  background: var(--surface);
}

.top > .handle {
  inset: -2px 0 auto;
  height: 4px;
  cursor: row-resize;
}
</style>
