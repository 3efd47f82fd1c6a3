<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { useDebounceFn, useEventListener, useResizeObserver } from '@vueuse/core'
import { onBeforeUnmount, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Drawing, DrawnNode } from '../../../src-main/subjects/graph/drawing'
import type { ProblemCounts } from './filter'
import { forgetUnpinned, type Placement, type Point } from './layout/placement'
import { t } from './messages'
import type { Figure } from './regions/paint'
import { RegionScene } from './regions/region-scene'
import type { Box } from './scene/labels'
import { steer } from './scene/viewport'
import { hasCard, titleIn, titleOf } from './titles'

/** `GraphCanvas` for a drawing with groups. */
const props = defineProps<{
  drawing: Drawing
  shown: Drawing
  placement: Placement
  problems: ProblemCounts
  selectedId: string | undefined
  theme: string
}>()
const emit = defineEmits<{ select: [node: DrawnNode | undefined]; open: [node: DrawnNode]; placed: []; resized: [] }>()

/** A click with an unsteady hand must not drag. */
const STEADY = 4
const host = useTemplateRef('host')
const canvas = useTemplateRef('canvas')
const trail = shallowRef<DrawnNode[]>([])
const isMoving = ref(true)
const isOverFigure = ref(false)
const announced = ref('')
let scene: RegionScene | undefined
let press: { at: Point; node: DrawnNode | undefined; isDrag: boolean } | undefined
let wasDragged = false
let firstClicked: Figure | undefined

const saveSoon = useDebounceFn(() => emit('placed'), 300)

function pointOf({ clientX, clientY }: MouseEvent): Point {
  const { left = 0, top = 0 } = host.value?.getBoundingClientRect() ?? {}
  return { x: clientX - left, y: clientY - top }
}

/** The inside of an open group is background. */
function targetOf(event: MouseEvent): Figure | undefined {
  const figure = scene?.figureAt(pointOf(event))
  return figure?.state === 'open' ? undefined : figure
}

function choose(figure: Pick<Figure, 'node' | 'state'> | undefined): void {
  const node = figure && hasCard(figure.node) ? figure.node : undefined
  announced.value = ''
  if (figure && figure.state !== 'node') scene?.enter(figure.node.id)
  emit('select', node)
}

function goTo(group: DrawnNode | undefined): void {
  if (!group) scene?.fit()
  choose(group && { node: group, state: 'open' })
  host.value?.focus()
}

function onPress(event: PointerEvent): void {
  const figure = targetOf(event)
  if (event.button === 0)
    press = { at: pointOf(event), node: figure?.state === 'node' ? figure.node : undefined, isDrag: false }
}

function onHover(event: PointerEvent): void {
  const figure = event.type === 'pointerleave' || press?.isDrag ? undefined : targetOf(event)
  isOverFigure.value = figure !== undefined
  scene?.point(figure)
}

useEventListener('pointermove', (event) => {
  if (!press || !event.buttons) return
  const at = pointOf(event)
  const by = { x: at.x - press.at.x, y: at.y - press.at.y }
  if (!press.isDrag && Math.hypot(by.x, by.y) <= STEADY) return
  press = { ...press, at, isDrag: true }
  if (press.node) scene?.setPinned(press.node.id, true, at)
  else scene?.shift(by)
})
useEventListener(['pointerup', 'pointercancel'], () => {
  if (press?.isDrag && press.node) emit('placed')
  wasDragged = press?.isDrag ?? false
  press = undefined
})

/** The first click of two may have moved the view, so the second is about the same figure. */
function onClick(event: MouseEvent): void {
  if (wasDragged) return
  if (event.detail <= 1) choose((firstClicked = targetOf(event)))
  else if (firstClicked?.state === 'node') emit('open', firstClicked.node)
}

function onWheel(event: WheelEvent): void {
  const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30)
  scene?.zoom(2 ** (-pixels / (event.ctrlKey ? 80 : 240)), pointOf(event), false)
}

function step(by: 1 | -1): void {
  const figure = scene?.step(by)
  const size = figure?.state === 'node' ? [] : [t('nodeCount', { n: figure?.size ?? 0 })]
  announced.value = figure ? [titleOf(figure.node), ...size].join(', ') : ''
}

function onKey(event: KeyboardEvent): void {
  const figure = scene?.pointedFigure
  if (event.key === 'Enter' && figure && figure.node.id !== props.selectedId) {
    event.stopPropagation()
    return choose(figure)
  }
  const keys = { PageDown: () => step(1), PageUp: () => step(-1), Backspace: () => goTo(trail.value.at(-2)) }
  if (scene) steer(event, scene, keys)
}

function show(): void {
  scene?.show(props.drawing, props.shown, props.placement)
  scene?.emphasise(props.selectedId, props.problems)
}

const locate = (id: string): Point | undefined => scene?.locate(id)

onMounted(() => {
  if (!canvas.value || !host.value) return
  const painted = (groups: DrawnNode[], moving: boolean): void => {
    if (groups.at(-1) !== trail.value.at(-1)) trail.value = groups
    isMoving.value = moving
  }
  scene = new RegionScene(
    canvas.value,
    { placed: () => void saveSoon(), painted },
    props.drawing,
    props.shown,
    props.placement,
  )
  scene.emphasise(props.selectedId, props.problems)
  // A canvas has no elements to find, so scripts that drive the page ask it where a node is.
  Object.assign(host.value, { locate })
})
watch(() => [props.drawing, props.shown, props.placement, props.theme, t('title')], show, { flush: 'post' })
watch(
  () => [props.selectedId, props.problems],
  () => scene?.emphasise(props.selectedId, props.problems),
)
useResizeObserver(host, ([entry]) => {
  if (!entry?.contentRect.width) return
  scene?.resize(entry.contentRect.width, entry.contentRect.height)
  emit('resized')
})
onBeforeUnmount(() => scene?.kill())

defineExpose({
  locate,
  setPinned: (id: string, pinned: boolean): void => {
    scene?.setPinned(id, pinned)
    emit('placed')
  },
  rearrange: (): void => {
    forgetUnpinned(props.placement)
    show()
    scene?.fit()
  },
  reveal: (id: string, card?: Box): void => scene?.reveal(id, card),
  fit: (): void => scene?.fit(),
  zoom: (factor: number): void => scene?.zoom(factor),
  toPng: (): Promise<Blob> | undefined => scene?.toPng(),
})
</script>

<template>
  <div class="regions">
    <nav class="trail" :aria-label="t('trail')" @keydown.enter.stop>
      <button type="button" @click="goTo(undefined)">{{ t('allGroups') }}</button>
      <template v-for="(group, depth) in trail" :key="group.id">
        <ChevronRight aria-hidden="true" />
        <button type="button" class="truncate" :title="titleOf(group)" @click="goTo(group)">
          {{ titleIn(group, trail[depth - 1]) }}
        </button>
      </template>
      <span class="meta truncate hint" aria-live="polite">{{ announced || (trail.length ? '' : t('openHint')) }}</span>
    </nav>
    <div
      ref="host"
      class="graph-canvas"
      :class="{ 'over-node': isOverFigure }"
      role="application"
      tabindex="0"
      :aria-label="t('regionPicture')"
      :aria-busy="isMoving"
      @keydown="onKey"
      @blur="announced = ''"
      @pointerdown="onPress"
      @pointermove="onHover"
      @pointerleave="onHover"
      @click="onClick"
      @wheel.prevent="onWheel"
    >
      <canvas ref="canvas" />
    </div>
  </div>
</template>

<style scoped>
.regions {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
}

.trail {
  display: flex;
  flex: none;
  align-items: center;
  height: 28px;
  padding: 0 var(--space-2);
  color: var(--text-muted);
  font-size: var(--font-meta);
}

.trail button {
  height: 24px;
  padding: 0 var(--space-1);
  border-radius: var(--radius);
  white-space: nowrap;
}

.trail button:hover {
  background: var(--surface-hover);
}

.trail button:last-of-type {
  color: var(--text);
  font-weight: 600;
}

.hint {
  flex: 1 1 0;
  padding-left: var(--space-2);
  text-align: end;
}

.graph-canvas {
  position: relative;
  flex: 1;
  overflow: hidden;
  outline-offset: -2px;
  touch-action: none;
}

canvas {
  position: absolute;
}

.over-node {
  cursor: pointer;
}
</style>
