<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { onActivated, onBeforeUnmount, onDeactivated, onMounted, ref, useTemplateRef, watch } from 'vue'
import type { Drawing, DrawnNode } from '../../../src-main/subjects/graph/drawing'
import { Layout } from './layout/layout'
import { forgetUnpinned, type Placement, type Point } from './layout/placement'
import { t } from './messages'
import type { Box } from './scene/labels'
import { isDense, Scene } from './scene/scene'
import { steer } from './scene/viewport'

const props = defineProps<{
  /** Everything that takes part in the layout. Whether it is dense is read once. */
  drawing: Drawing
  /** The part of it that passes the filters. */
  shown: Drawing
  /** Changed in place; `placed` says when it is worth saving. Another map starts another picture. */
  placement: Placement
  problems: ReadonlyMap<string, number>
  selectedId: string | undefined
  /** Whether the selection dims all but its neighbours. */
  dims: boolean
  /** Colours are read again when it changes. */
  theme: string
}>()
const emit = defineEmits<{
  select: [node: DrawnNode | undefined]
  open: [node: DrawnNode]
  placed: []
  /** The picture has been drawn at a new size. */
  resized: []
  /** Whether WebGL can draw. */
  usable: [usable: boolean]
}>()

/** After each redraw during a layout, the page rests for this many times what the redraw cost. */
const REST = 4
const host = useTemplateRef('host')
const progress = ref<number>()
/** The first placement is only a starting point, so it stays unseen until the worker has improved it. */
const veiled = ref(false)
let scene: Scene | undefined
let layout: Layout | undefined
let active = true
let following = false
let restUntil = 0

function redraw(): void {
  if (active) scene?.show(props.shown, props.placement, props.drawing.nodes.length)
}

function onProgress(done: number): void {
  progress.value = done < 1 ? done : undefined
  if (done === 1) emit('placed')
  else if (performance.now() < restUntil) return
  const started = performance.now()
  restUntil = Infinity
  scene?.move()
  if (following) scene?.fit()
  if (done === 1) following = false
  veiled.value = false
  // The second frame starts only when the first has been drawn.
  requestAnimationFrame(() =>
    requestAnimationFrame(() => (restUntil = performance.now() + REST * (performance.now() - started))),
  )
}

function arrange(): void {
  if (!active || !scene) return
  const isNew = layout?.placement !== props.placement
  if (!layout || isNew) {
    layout?.pause()
    layout = new Layout(props.placement, onProgress)
  }
  layout.arrange(props.drawing)
  progress.value = layout.running ? 0 : undefined
  veiled.value = layout.fresh
  following = layout.running && (layout.fresh || !props.dims)
  redraw()
  if (isNew) scene.fit()
}

function emphasise(): void {
  if (active) scene?.emphasise({ selectedId: props.selectedId, dims: props.dims, problems: props.problems })
}

function onKey(event: KeyboardEvent): void {
  if (scene) steer(event, scene)
}

function setPinned(id: string, pinned: boolean): void {
  const place = props.placement.get(id)
  if (place) layout?.pin(id, place, pinned)
  emphasise()
  emit('placed')
}

function rearrange(): void {
  forgetUnpinned(props.placement)
  arrange()
}

const locate = (id: string): Point | undefined => scene?.locate(id)

onMounted(() => {
  if (!host.value) return
  try {
    scene = new Scene(
      host.value,
      {
        select: (node) => emit('select', node),
        open: (node) => emit('open', node),
        drag: (id, to) => layout?.pin(id, to),
        drop: () => emit('placed'),
        usable: (usable) => emit('usable', usable),
      },
      !isDense(props.drawing),
    )
  } catch (error) {
    console.warn('The graph cannot be drawn.', error)
    return emit('usable', false)
  }
  // A canvas has no elements to find, so scripts that drive the page ask it where a node is.
  Object.assign(host.value, { locate })
  emphasise()
  arrange()
})
watch(
  () => [props.drawing, props.placement, props.shown, props.theme],
  ([drawing, placement], [before, placedBefore]) =>
    drawing === before && placement === placedBefore ? redraw() : arrange(),
  { flush: 'post' },
)
watch(() => [props.selectedId, props.dims, props.problems], emphasise)
useResizeObserver(host, () => {
  if (!host.value?.clientWidth) return
  scene?.resize()
  requestAnimationFrame(() => emit('resized'))
})
onDeactivated(() => {
  active = false
  layout?.pause()
})
onActivated(() => {
  if (active) return
  active = true
  scene?.resize()
  emphasise()
  arrange()
})
onBeforeUnmount(() => {
  layout?.pause()
  scene?.kill()
  scene = undefined
})

defineExpose({
  progress,
  locate,
  setPinned,
  rearrange,
  reveal: (id: string, card?: Box): void => scene?.reveal(id, card),
  stop: (): void => layout?.finish(),
  fit: (): void => scene?.fit(),
  zoom: (factor: number): void => scene?.zoom(factor),
  toPng: (): Promise<Blob> | undefined => scene?.toPng(),
})
</script>

<template>
  <div
    ref="host"
    class="graph-canvas"
    role="img"
    tabindex="0"
    :aria-label="t('picture', { nodes: shown.nodes.length, edges: shown.edges.length })"
    :aria-busy="progress !== undefined"
    :data-veiled="veiled"
    @keydown="onKey"
    @wheel.passive.capture="following = false"
    @pointerdown.capture="following = false"
  />
</template>

<style scoped>
.graph-canvas {
  position: absolute;
  inset: 0;
  overflow: hidden;
}

.graph-canvas[data-veiled='true'] {
  opacity: 0;
}

.over-node :deep(*) {
  cursor: pointer !important;
}
</style>
