<script setup lang="ts">
import { Waypoints } from '@lucide/vue'
import { defineAsyncComponent, ref, shallowRef, watch } from 'vue'
import { LAYERS, type DrawnNode } from '../../../src-main/subjects/graph/drawing'
import { useAppearanceStore } from '../../app/appearance'
import { useNavigationStore } from '../../app/navigation'
import { useOperation } from '../../app/use-operation'
import FailedState from '../../ui/FailedState.vue'
import IconButton from '../../ui/IconButton.vue'
import DepthControl from './DepthControl.vue'
import GraphCanvas from './GraphCanvas.vue'
import { keepLocalPins, localPlacement, type Placement } from './layout/placement'
import { t } from './messages'
import NodeList from './NodeList.vue'
import { useGraphStore, useProblemCounts } from './store'
import { useOpening } from './use-opening'

const CodeDialog = defineAsyncComponent(() => import('../code/CodeDialog.vue'))

const navigation = useNavigationStore()
const appearance = useAppearanceStore()
const graph = useGraphStore()
const { open, openFile } = useOpening()
const { data, error, refresh } = useOperation('localDrawing', () => {
  const { subject } = navigation
  // A session's neighbours are mostly files and decisions, so it gets every layer.
  const layers = subject?.type === 'session' ? [...LAYERS] : graph.view.layers
  return subject && { id: subject.id, depth: graph.localDepth, layers }
})
const usable = ref(true)
const placement = shallowRef<Placement>(new Map())
const problems = useProblemCounts()

let pictured = ''
watch([data, () => graph.saved], ([drawing, saved]) => {
  const centre = drawing?.nodes.find(({ id }) => id === drawing.centreId)
  const picture = JSON.stringify([saved?.root, graph.localDepth, centre?.id])
  if (picture !== pictured && centre && saved) placement.value = localPlacement(saved.placements.local, centre)
  pictured = picture
})

function keepPins(): void {
  if (!data.value || !graph.saved) return
  keepLocalPins(graph.saved.placements.local, data.value.centreId, placement.value)
  graph.save('local')
}

function follow(node: DrawnNode | undefined): void {
  if (node && node.id !== data.value?.centreId) open(node)
}
</script>

<template>
  <FailedState v-if="error" :error @retry="refresh" />
  <div v-else>
    <div class="controls">
      <DepthControl v-model="graph.localDepth" />
      <span class="meta truncate">
        {{ data?.omitted ? t('omitted', { n: data.omitted }) : data?.edges.length === 0 ? t('unconnected') : '' }}
      </span>
      <IconButton
        :icon="Waypoints"
        :label="t('showInGraph')"
        @click="navigation.showView('graph', navigation.subject?.id)"
      />
    </div>
    <div class="picture">
      <GraphCanvas
        v-if="data && graph.saved"
        :style="{ visibility: usable ? undefined : 'hidden' }"
        :drawing="data"
        :shown="data"
        :placement
        :problems
        :selected-id="data.centreId"
        :dims="false"
        :theme="appearance.theme"
        @select="follow"
        @placed="keepPins"
        @usable="usable = $event"
      />
      <NodeList v-if="data && !usable" :drawing="data" :problems :selected-id="data.centreId" @open="follow" />
    </div>
    <CodeDialog v-if="openFile" :path="openFile" @close="openFile = undefined" />
  </div>
</template>

<style scoped>
.controls {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  margin-bottom: var(--space-2);
}

.picture {
  position: relative;
  display: flex;
  flex-direction: column;
  height: 240px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
}
</style>
