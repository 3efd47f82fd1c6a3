<script setup lang="ts">
import { FileText, Focus, ImageDown, List, Maximize, Minus, Pin, Plus, Shuffle, Waypoints } from '@lucide/vue'
import { refDebounced, useResizeObserver, useTimeoutFn } from '@vueuse/core'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { NodeDetails } from '../../../src-main/subjects/graph/details'
import { neighbourhood, withLayers } from '../../../src-main/subjects/graph/drawing'
import type { Drawing, DrawnNode } from '../../../src-main/subjects/graph/drawing'
import EmptyState from '../../ui/EmptyState.vue'
import IconButton from '../../ui/IconButton.vue'
import SearchField from '../../ui/SearchField.vue'
import UiButton from '../../ui/UiButton.vue'
import DepthControl from './DepthControl.vue'
import { applyFilter, NO_FILTER, type ProblemCounts } from './filter'
import GraphCanvas from './GraphCanvas.vue'
import GraphLegend from './GraphLegend.vue'
import { keepLocalPins, localPlacement, type Placement, type Placements } from './layout/placement'
import { t } from './messages'
import NodeCard from './NodeCard.vue'
import NodeList from './NodeList.vue'
import RegionCanvas from './RegionCanvas.vue'
import { isDense } from './scene/scene'
import { ZOOM_STEP } from './scene/viewport'
import type { ViewState } from './view-state'

/** The whole graph view. It knows no bridge and no store, so that it also works in a page of its own. */
const props = defineProps<{
  drawing: Drawing
  /** Changed in place; `placed` says which is worth saving. */
  placements: Placements
  problems: ProblemCounts
  /** About the selected node, once they are known. */
  details: NodeDetails | undefined
  theme: string
}>()
const selectedId = defineModel<string | undefined>('selectedId', { required: true })
const view = defineModel<ViewState>('view', { required: true })
const emit = defineEmits<{ open: [node: DrawnNode]; placed: [picture: keyof Placements]; export: [png: Blob] }>()
defineSlots<{ lead?(): unknown; actions?(props: { node: DrawnNode }): unknown; empty?(): unknown }>()

/** The view waits this long before it moves from under the card, so that a double click finds the node in place. */
const DOUBLE_CLICK_MS = 400
const stage = useTemplateRef('stage')
const card = useTemplateRef('card')
const cardElement = computed(() => card.value?.$el as HTMLElement | undefined)
const flatCanvas = useTemplateRef<InstanceType<typeof GraphCanvas>>('flatCanvas')
const regionCanvas = useTemplateRef<InstanceType<typeof RegionCanvas>>('regionCanvas')
const canvas = computed(() => regionCanvas.value ?? flatCanvas.value)
const hasWebGl = ref(true)
const pinned = ref(false)
const cardOnTop = ref(false)

// Each on its own, so that typing in the filter works nothing else out again.
const layers = computed(() => view.value.layers)
const hidden = computed(() => view.value.hidden)
const only = computed(() => view.value.only)
const centreId = computed(() => view.value.centreId)
const depth = computed(() => view.value.depth)
const text = computed(() => view.value.text)
const settledText = refDebounced(text, 150)

const layered = computed(() => withLayers(props.drawing, layers.value))
const centre = computed(() => {
  const [wanted, { nodes }] = [centreId.value, layered.value]
  if (wanted === undefined) return undefined
  return nodes.find(({ id }) => id === wanted) ?? nodes.find(({ formerIds }) => formerIds?.includes(wanted))
})
const scope = computed(() =>
  centre.value ? neighbourhood(layered.value, centre.value.id, depth.value) : layered.value,
)
const picture = computed(() => (centre.value ? 'local' : scope.value.parents ? 'regions' : 'flat'))
const local = shallowRef<Placement>(new Map())
const placement = computed(() => (picture.value === 'local' ? local.value : props.placements[picture.value]))
const words = computed(() => text.value && settledText.value)
const shown = computed(() =>
  applyFilter(scope.value, { text: words.value, hidden: hidden.value, only: only.value }, () => props.problems),
)
const count = computed(() => shown.value.nodes.reduce((sum, { scaffold }) => sum + Number(!scaffold), 0))
const selected = computed(() => layered.value.nodes.find(({ id }) => id === selectedId.value))
// A new vault has its profile, which alone makes no graph.
const isEmpty = computed(() => layered.value.nodes.every(({ type }) => type === 'project_profile'))
const usable = computed(() => hasWebGl.value || picture.value === 'regions')
const drawn = computed(() => usable.value && !view.value.listed && !isEmpty.value)
const progress = computed(() => flatCanvas.value?.progress)

function choose(change: Partial<ViewState>): void {
  view.value = { ...view.value, ...change }
}

/** The words that found a node would hide its neighbours. */
function centreOn(id: string | undefined): void {
  choose({ centreId: id, text: '' })
}

function onPlaced(): void {
  pinned.value = placement.value.get(selectedId.value ?? '')?.pinned ?? false
  if (centre.value) keepLocalPins(props.placements.local, centre.value.id, local.value)
  emit('placed', picture.value)
}

const pictureBox = (): DOMRect | undefined => stage.value?.querySelector('.graph-canvas')?.getBoundingClientRect()

function reveal(): void {
  const [outer, inner] = [pictureBox(), cardElement.value?.getBoundingClientRect()]
  if (!selected.value || !drawn.value || progress.value !== undefined || !outer?.width || !inner) return
  const { width, height } = inner
  canvas.value?.reveal(selected.value.id, { x: inner.x - outer.x, y: inner.y - outer.y, width, height })
}
const revealing = useTimeoutFn(reveal, DOUBLE_CLICK_MS, { immediate: false })

/** The card takes the half of the picture that the node is not in. Among groups, the top is for their trail. */
function placeCard(): void {
  const height = pictureBox()?.height
  const at = selectedId.value === undefined ? undefined : canvas.value?.locate(selectedId.value)
  if (height && at) cardOnTop.value = picture.value !== 'regions' && at.y > height / 2
  if (at) revealing.start()
}

async function exportPng(): Promise<void> {
  const png = await canvas.value?.toPng()
  if (png) emit('export', png)
}

watch(
  [() => centre.value?.id, depth],
  () => centre.value && (local.value = localPlacement(props.placements.local, centre.value)),
  { immediate: true, flush: 'sync' },
)
watch([selectedId, placement], ([id = '']) => {
  pinned.value = placement.value.get(id)?.pinned ?? false
  placeCard()
})
watch([() => progress.value === undefined, drawn], placeCard)
// Once the canvas has drawn the matches.
watch(words, () => nextTick(() => canvas.value?.fit()), { flush: 'post' })
useResizeObserver(cardElement, () => revealing.start())
</script>

<template>
  <div class="graph-explorer" @keydown.esc="$event.isComposing || (selectedId = undefined)">
    <div class="toolbar">
      <slot name="lead" />
      <SearchField
        :model-value="text"
        class="search"
        :label="t('filter')"
        @update:model-value="choose({ text: $event })"
      />
      <template v-if="centre">
        <UiButton variant="quiet" @click="centreOn(undefined)">{{ t('wholeVault') }}</UiButton>
        <DepthControl :model-value="depth" @update:model-value="choose({ depth: $event })" />
      </template>
      <span class="meta count" role="status">{{ t('nodeCount', { n: count }) }}</span>
      <template v-if="drawn">
        <IconButton :icon="Plus" :label="t('zoomIn')" @click="canvas?.zoom(ZOOM_STEP)" />
        <IconButton :icon="Minus" :label="t('zoomOut')" @click="canvas?.zoom(1 / ZOOM_STEP)" />
        <IconButton :icon="Maximize" :label="t('fit')" @click="canvas?.fit()" />
        <IconButton :icon="Shuffle" :label="t('rearrange')" @click="canvas?.rearrange()" />
        <IconButton :icon="ImageDown" :label="t('export')" @click="exportPng" />
      </template>
      <IconButton
        v-if="usable"
        :icon="List"
        :label="t('asList')"
        :pressed="view.listed"
        @click="choose({ listed: !view.listed })"
      />
    </div>
    <div ref="stage" class="stage">
      <RegionCanvas
        v-if="picture === 'regions'"
        ref="regionCanvas"
        :style="{ visibility: drawn ? undefined : 'hidden' }"
        :drawing="scope"
        :shown
        :placement
        :problems
        :selected-id
        :theme
        @select="selectedId = $event?.id"
        @open="emit('open', $event)"
        @placed="onPlaced"
        @resized="placeCard"
        @keydown.enter="selected && emit('open', selected)"
      />
      <GraphCanvas
        v-else
        ref="flatCanvas"
        :key="String(isDense(scope))"
        :style="{ visibility: drawn ? undefined : 'hidden' }"
        :drawing="scope"
        :shown
        :placement
        :problems
        :selected-id
        :dims="!centre"
        :theme
        @select="selectedId = $event?.id"
        @open="emit('open', $event)"
        @placed="onPlaced"
        @resized="placeCard"
        @usable="hasWebGl = $event"
        @keydown.enter="selected && emit('open', selected)"
      />
      <p v-if="!usable" class="meta notice">{{ t('noWebGl') }}</p>
      <EmptyState v-if="isEmpty" class="empty" :icon="Waypoints" :message="t('empty')"
        ><slot name="empty"
      /></EmptyState>
      <EmptyState v-else-if="!shown.nodes.length" class="empty" :message="t('noMatch')">
        <UiButton @click="choose(NO_FILTER)">{{ t('clearFilters') }}</UiButton>
      </EmptyState>
      <NodeList
        v-else-if="!drawn"
        :drawing="shown"
        :problems
        :selected-id
        @select="selectedId = $event?.id"
        @open="emit('open', $event)"
      />
      <div v-if="drawn && progress !== undefined" class="floating progress">
        <span class="meta">{{ t('arranging', { percent: Math.round(progress * 100) }) }}</span>
        <UiButton variant="quiet" @click="flatCanvas?.stop()">{{ t('stop') }}</UiButton>
      </div>
      <NodeCard
        v-if="selected"
        ref="card"
        :class="drawn ? ['floating card', { top: cardOnTop }] : 'docked'"
        :node="selected"
        :drawing="layered"
        :details="details?.id === selected.id ? details : undefined"
        :problems
        @select="selectedId = $event"
      >
        <template #tools>
          <IconButton
            v-if="selected.type !== 'folder'"
            :icon="FileText"
            :label="t('open')"
            @click="emit('open', selected)"
          />
          <IconButton
            v-if="!selected.scaffold"
            :icon="Focus"
            :label="t('local')"
            :pressed="centre === selected"
            @click="centreOn(centre === selected ? undefined : selected.id)"
          />
          <IconButton
            v-if="drawn"
            :icon="Pin"
            :label="t('pin')"
            :pressed="pinned"
            @click="canvas?.setPinned(selected.id, !pinned)"
          />
        </template>
        <template v-if="!shown.nodes.includes(selected)" #notice>
          <UiButton @click="choose({ ...NO_FILTER, centreId: undefined })">{{ t('showHidden') }}</UiButton>
        </template>
        <template v-if="$slots.actions" #actions><slot name="actions" :node="selected" /></template>
      </NodeCard>
    </div>
    <GraphLegend v-model:view="view" :drawing="scope" :problems />
  </div>
</template>

<style scoped>
.graph-explorer,
.stage {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.toolbar {
  flex-wrap: wrap;
  gap: 0 var(--space-1);
  container-type: inline-size;
}

.search {
  flex: 1 1 96px;
  max-width: 240px;
}

.count {
  flex: 1 0 auto;
  padding: 0 var(--space-1);
  text-align: end;
}

.empty {
  position: relative;
  flex: 1;
}

.notice {
  padding: var(--space-2) var(--space-3);
  background: var(--surface-side);
}

.progress {
  position: absolute;
  top: var(--space-2);
  right: var(--space-2);
  z-index: 2;
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding-left: var(--space-3);
}

.card {
  position: absolute;
  bottom: var(--space-2);
  left: var(--space-2);
  z-index: 1;
  width: min(420px, 100% - 16px);
  max-height: calc(50% - 24px);
}

.card.top {
  top: var(--space-2);
  bottom: auto;
}

.docked {
  flex: none;
  max-height: 45%;
  border-top: 1px solid var(--border);
}

@container (width < 400px) {
  .search {
    max-width: none;
  }

  .count {
    display: none;
  }
}
</style>
