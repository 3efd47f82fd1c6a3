<script setup lang="ts">
import { FolderTree, List, X } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { computed, defineAsyncComponent, ref, shallowRef, watch } from 'vue'
import { foldersAbove } from '../../../../src-main/base/relative-paths'
import type { Area } from '../../../../src-main/subjects/graph/map/code-map'
import { useNavigationStore } from '../../../app/navigation'
import { useProjectsStore } from '../../../app/projects/store'
import { useOperation } from '../../../app/use-operation'
import EmptyState from '../../../ui/EmptyState.vue'
import FailedState from '../../../ui/FailedState.vue'
import IconButton from '../../../ui/IconButton.vue'
import LoadingState from '../../../ui/LoadingState.vue'
import SegmentedControl from '../../../ui/SegmentedControl.vue'
import UiButton from '../../../ui/UiButton.vue'
import LayerSwitch from '../LayerSwitch.vue'
import { t as graphText } from '../messages'
import AreaList from './AreaList.vue'
import MapLegend from './MapLegend.vue'
import MapPanel from './MapPanel.vue'
import { t } from './messages'
import { keyOf, MEASURES, readingOf, withParts, type Measure, type Reading } from './readings'
import './tones.css'
import TreeMap from './TreeMap.vue'

const CodeDialog = defineAsyncComponent(() => import('../../code/CodeDialog.vue'))

const navigation = useNavigationStore()
const projects = useProjectsStore()
const storedMeasure = useLocalStorage('pk.map.measure', 'coverage', { listenToStorageChanges: false })
const measure = computed<Measure>(() => MEASURES.find((one) => one === storedMeasure.value) ?? 'coverage')
const measures = computed(() => MEASURES.map((value) => ({ value, label: t(value) })))
const listed = useLocalStorage('pk.map.listed', false, { listenToStorageChanges: false })
const folder = ref('')
const chosen = shallowRef<Area>()
const litId = ref<string>()
const openFile = ref<string>()

const { data: map, error, refresh } = useOperation('codeMap', () => ({ folder: folder.value }))
const drift = useOperation('mapFindings', () => (measure.value === 'drift' ? { kind: 'drift' } : undefined))
const broken = useOperation('mapFindings', () => (measure.value === 'violations' ? { kind: 'violations' } : undefined))
const search = computed(() => ({ coverage: undefined, drift, violations: broken })[measure.value])
const found = computed(() => search.value?.data.value)
const top = computed(() => map.value && readingOf(map.value, measure.value, found.value?.findings ?? []))
const selected = computed(() => chosen.value && keyOf(chosen.value))
/** With its figures of the latest answer. One that was too small to draw keeps those that it was chosen with. */
const area = computed(
  () => (top.value && withParts(top.value).find(({ key }) => key === selected.value)?.area) ?? chosen.value,
)
const litRule = computed(() => map.value?.rules.findIndex(({ id }) => id === litId.value) ?? -1)
const lit = computed(() => map.value?.rules[litRule.value])
const trail = computed(() => {
  const path = map.value?.top.path
  return path ? ['', ...foldersAbove(path), path] : ['']
})

function enter(path: string): void {
  folder.value = path
  chosen.value = undefined
}

function open({ kind, path }: Area): void {
  if (kind === 'file') openFile.value = path
  else enter(path)
}

/** A drifted note is mended in its text, and a check in the Rules view. */
function openFinding(id: string): void {
  if (measure.value === 'drift') navigation.openNode(id)
  else navigation.openRule(id)
}

function openLit(): void {
  if (!lit.value) return
  if (['rule', 'passage'].includes(lit.value.type)) navigation.openRule(lit.value.id)
  else navigation.openNode(lit.value.id)
}

watch(
  () => projects.activeId,
  () => {
    enter('')
    litId.value = undefined
  },
)
</script>

<template>
  <div class="map-view">
    <div class="toolbar">
      <LayerSwitch />
      <nav class="trail" :aria-label="t('trail')">
        <button v-for="path in trail" :key="path" type="button" class="truncate" @click="enter(path)">
          {{ path.split('/').at(-1) || t('root') }}
        </button>
      </nav>
      <SegmentedControl
        :model-value="measure"
        :label="t('colour')"
        :options="measures"
        @update:model-value="storedMeasure = $event"
      />
      <IconButton :icon="List" :label="graphText('asList')" :pressed="listed" @click="listed = !listed" />
    </div>
    <FailedState v-if="error" :error @retry="refresh" />
    <FailedState v-else-if="search?.error.value" :error="search.error.value" @retry="search.refresh" />
    <LoadingState v-else-if="!map || !top" class="body" />
    <EmptyState v-else-if="!map.top.files" :icon="FolderTree" :message="t('noFiles')" />
    <div v-else class="body">
      <div class="stage">
        <component
          :is="listed ? AreaList : TreeMap"
          class="areas"
          :top
          :selected
          :lit-rule="lit && litRule"
          @select="(reading?: Reading) => (chosen = reading?.area)"
          @open="(reading: Reading) => open(reading.area)"
          @up="enter(trail.at(-2) ?? '')"
        />
        <div v-if="lit" class="lit">
          <span class="truncate" role="status" :title="lit.title">{{ lit.title }}</span>
          <UiButton variant="quiet" @click="openLit">{{ t('openRule') }}</UiButton>
          <IconButton :icon="X" :label="t('unlight')" @click="litId = undefined" />
        </div>
        <MapLegend v-else :map :measure />
      </div>
      <MapPanel
        v-model:lit="litId"
        :map
        :area
        :measure
        :found
        @select="chosen = $event"
        @open="open"
        @open-rule="openFinding"
      />
    </div>
    <CodeDialog v-if="openFile" :path="openFile" @close="openFile = undefined" />
  </div>
</template>

<style scoped>
.map-view,
.stage {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.trail {
  display: flex;
  flex: 1;
  min-width: 0;
  color: var(--text-muted);
}

.trail button {
  padding: var(--space-1) 2px;
}

.trail button + button::before {
  content: '/ ' / '';
}

.trail button:last-child {
  flex-shrink: 0.1;
}

.trail button:last-child,
.trail button:hover {
  color: var(--text);
}

.body {
  display: flex;
  flex: 1;
  min-height: 0;
}

.stage {
  flex: 1;
  gap: var(--space-1);
  padding: var(--space-2) var(--space-2) var(--space-1);
}

.areas {
  flex: 1;
}

.map-panel {
  width: clamp(210px, 30%, 340px);
}

.lit {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}

.lit span {
  flex: 1;
  color: var(--accent);
  font-weight: 500;
}
</style>
