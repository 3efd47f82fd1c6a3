<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { defineAsyncComponent, shallowRef, watch } from 'vue'
import { STRUCTURE_TYPES, type Drawing } from '../../../src-main/subjects/graph/drawing'
import { useAppearanceStore } from '../../app/appearance'
import { bridge } from '../../app/bridge'
import { runCommand } from '../../app/commands'
import { useNavigationStore } from '../../app/navigation'
import { showToast, succeeded } from '../../app/toasts'
import { useOperation } from '../../app/use-operation'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import UiButton from '../../ui/UiButton.vue'
import { t as noteText } from '../note-actions/messages'
import NoteButtons from '../note-actions/NoteButtons.vue'
import GraphExplorer from './GraphExplorer.vue'
import LayerSwitch from './LayerSwitch.vue'
import { t } from './messages'
import { useGraphStore, useProblemCounts } from './store'
import { useOpening } from './use-opening'

const CodeDialog = defineAsyncComponent(() => import('../code/CodeDialog.vue'))

const navigation = useNavigationStore()
const appearance = useAppearanceStore()
const graph = useGraphStore()
const { open, openFile } = useOpening()
const { data: answer, error, refresh } = useOperation('drawing', () => ({ layers: graph.view.layers }))
const { data: details } = useOperation('nodeDetails', () =>
  navigation.selectedId === undefined ? undefined : { id: navigation.selectedId },
)
const problems = useProblemCounts()

// Reading a large answer and drawing it are two tasks, so that neither holds the page up.
const drawing = shallowRef<Drawing>()
const { start: drawSoon } = useTimeoutFn(() => (drawing.value = answer.value), 0)
watch(answer, (now) => (now ? drawSoon() : (drawing.value = undefined)))

async function savePng(png: Blob): Promise<void> {
  const content = new Uint8Array(await png.arrayBuffer())
  const result = await bridge.saveFile({ name: 'graph.png', content })
  if (succeeded(result) && result.value) showToast(t('saved', { file: result.value }), { tone: 'success' })
}
</script>

<template>
  <div class="graph-view">
    <FailedState v-if="error" :error @retry="refresh" />
    <GraphExplorer
      v-else-if="drawing && graph.saved"
      :key="graph.saved.root"
      v-model:view="graph.view"
      :selected-id="navigation.selectedId"
      :drawing
      :placements="graph.saved.placements"
      :problems
      :details
      :theme="appearance.theme"
      @update:selected-id="navigation.select"
      @open="open"
      @placed="graph.save"
      @export="savePng"
    >
      <template #lead><LayerSwitch /></template>
      <template #actions="{ node }"
        ><NoteButtons v-if="!STRUCTURE_TYPES.some((type) => type === node.type)" :path="node.path"
      /></template>
      <template #empty>
        <UiButton variant="primary" @click="runCommand('note.new')">{{ noteText('newNote') }}</UiButton>
      </template>
    </GraphExplorer>
    <LoadingState v-else />
    <CodeDialog v-if="openFile" :path="openFile" @close="openFile = undefined" />
  </div>
</template>

<style scoped>
.graph-view {
  display: flex;
  flex-direction: column;
}

.graph-view > * {
  flex: 1;
}
</style>
