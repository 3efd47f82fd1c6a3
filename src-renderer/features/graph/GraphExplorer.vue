<script setup lang="ts">
import { FileText, Focus, ImageDown, List, Maximize, Minus, Pin, Plus, Shuffle, Waypoints } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { NodeDetails } from '../../../src-main/subjects/graph/details'
import { neighbourhood, withLayers } from '../../../src-main/subjects/graph/drawing'
import type { Drawing, DrawnNode, Layer } from '../../../src-main/subjects/graph/drawing'
import EmptyState from '../../ui/EmptyState.vue'
import IconButton from '../../ui/IconButton.vue'
import SearchField from '../../ui/SearchField.vue'
import UiButton from '../../ui/UiButton.vue'
import DepthControl from './DepthControl.vue'
import { applyFilter, NO_FILTER, type ProblemCounts } from './filter'
import GraphCanvas from './GraphCanvas.vue'
import GraphLegend from './GraphLegend.vue'
import type { Placement } from './layout/placement'
import { t } from './messages'
import NodeCard from './NodeCard.vue'
import NodeList from './NodeList.vue'
import { isDense } from './scene/scene'

/** The whole graph view. It knows no bridge and no store, so that it also works in a page of its own. */
const props = defineProps<{
  drawing: Drawing
  /** Changed in place; `placed` says when it is worth saving. */
  placement: Placement
  problems: ProblemCounts
  /** About the selected node, once they are known. */
  details: NodeDetails | undefined
  theme: string
}>()
const selectedId = defineModel<string | undefined>('selectedId', { required: true })
const layers = defineModel<Layer[]>('layers', { required: true })
const emit = defineEmits<{ open: [node: DrawnNode]; placed: []; export: [png: Blob] }>()
defineSlots<{ actions?(props: { node: DrawnNode }): unknown; empty?(): unknown }>()

const canvas = useTemplateRef('canvas')
const filter = shallowRef(NO_FILTER)
const text = ref('')
const settledText = refDebounced(text, 150)
const local = shallowRef<{ id: string; placement: Placement }>()
const depth = ref(1)
const listed = ref(false)
const usable = ref(true)
const pinned = ref(false)
const cardOnTop = ref(false)

const layered = computed(() => withLayers(props.drawing, layers.value))
const centre = computed(() => layered.value.nodes.find(({ id }) => id === local.value?.id))
const scope = computed(() =>
  centre.value ? neighbourhood(layered.value, centre.value.id, depth.value) : layered.value,
)
const placement = computed(() => (centre.value && local.value?.placement) ?? props.placement)
const shown = computed(() =>
  applyFilter(scope.value, { ...filter.value, text: settledText.value }, () => props.problems),
)
const selected = computed(() => layered.value.nodes.find(({ id }) => id === selectedId.value))
// A new vault has its profile, which alone makes no graph.
const isEmpty = computed(() => layered.value.nodes.every(({ type }) => type === 'project_profile'))
const drawn = computed(() => usable.value && !listed.value && !isEmpty.value)

function centreOn(id: string | undefined): void {
  local.value = id === undefined ? undefined : { id, placement: new Map() }
}

function onPlaced(): void {
  pinned.value = placement.value.get(selectedId.value ?? '')?.pinned ?? false
  if (!centre.value) emit('placed')
}

/** The card takes the half of the picture that the node is not in. */
function placeCard(): void {
  const height = (canvas.value?.$el as HTMLElement | undefined)?.clientHeight
  const at = selectedId.value === undefined ? undefined : canvas.value?.locate(selectedId.value)
  if (height && at) cardOnTop.value = at.y > height / 2
}

function clearFilters(): void {
  filter.value = NO_FILTER
  text.value = ''
}

async function exportPng(): Promise<void> {
  const png = await canvas.value?.toPng()
  if (png) emit('export', png)
}

watch(depth, () => centreOn(local.value?.id))
watch([selectedId, placement], ([id = '']) => {
  pinned.value = placement.value.get(id)?.pinned ?? false
  placeCard()
})
watch(() => canvas.value?.progress === undefined, placeCard)
</script>

<template>
  <div class="graph-explorer" @keydown.esc="$event.isComposing || (selectedId = undefined)">
    <div class="toolbar">
      <SearchField v-model="text" class="search" :label="t('filter')" />
      <template v-if="centre">
        <UiButton variant="quiet" @click="centreOn(undefined)">{{ t('wholeVault') }}</UiButton>
        <DepthControl v-model="depth" />
      </template>
      <span class="meta count" role="status">{{ t('nodeCount', { n: shown.nodes.length }) }}</span>
      <template v-if="drawn">
        <IconButton :icon="Plus" :label="t('zoomIn')" @click="canvas?.zoom(1.6)" />
        <IconButton :icon="Minus" :label="t('zoomOut')" @click="canvas?.zoom(1 / 1.6)" />
        <IconButton :icon="Maximize" :label="t('fit')" @click="canvas?.fit()" />
        <IconButton :icon="Shuffle" :label="t('rearrange')" @click="canvas?.rearrange()" />
        <IconButton :icon="ImageDown" :label="t('export')" @click="exportPng" />
      </template>
      <IconButton v-if="usable" :icon="List" :label="t('asList')" :pressed="listed" @click="listed = !listed" />
    </div>
    <div class="stage">
      <GraphCanvas
        ref="canvas"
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
        @usable="usable = $event"
        @keydown.enter="selected && emit('open', selected)"
      />
      <p v-if="!usable" class="meta notice">{{ t('noWebGl') }}</p>
      <EmptyState v-if="isEmpty" class="empty" :icon="Waypoints" :message="t('empty')"
        ><slot name="empty"
      /></EmptyState>
      <EmptyState v-else-if="!shown.nodes.length" class="empty" :message="t('noMatch')">
        <UiButton @click="clearFilters">{{ t('clearFilters') }}</UiButton>
      </EmptyState>
      <NodeList
        v-else-if="!drawn"
        :nodes="shown.nodes"
        :problems
        :selected-id
        @select="selectedId = $event?.id"
        @open="emit('open', $event)"
      />
      <div v-if="drawn && canvas?.progress !== undefined" class="floating progress">
        <span class="meta">{{ t('arranging', { percent: Math.round(canvas.progress * 100) }) }}</span>
        <UiButton variant="quiet" @click="canvas.stop()">{{ t('stop') }}</UiButton>
      </div>
      <NodeCard
        v-if="selected"
        :class="drawn ? ['floating card', { top: cardOnTop }] : 'docked'"
        :node="selected"
        :drawing="layered"
        :details="details?.id === selected.id ? details : undefined"
        :problems
        @select="selectedId = $event"
      >
        <template #tools>
          <IconButton :icon="FileText" :label="t('open')" @click="emit('open', selected)" />
          <IconButton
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
        <template v-if="$slots.actions" #actions><slot name="actions" :node="selected" /></template>
      </NodeCard>
    </div>
    <GraphLegend v-model:filter="filter" v-model:layers="layers" :drawing="scope" :problems />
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
