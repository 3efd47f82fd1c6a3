<script setup lang="ts">
import { defineAsyncComponent, shallowRef, watch } from 'vue'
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
import { useProjectsStore } from '../../app/projects/store'
import GraphExplorer from './GraphExplorer.vue'
import type { Placement } from './layout/placement'
import { loadPlacement, savePlacement } from './layout/saved-placements'
import { t } from './messages'
import { useGraphStore, useProblemCounts } from './store'
import { useOpening } from './use-opening'

const CodeDialog = defineAsyncComponent(() => import('../code/CodeDialog.vue'))

const projects = useProjectsStore()
const navigation = useNavigationStore()
const appearance = useAppearanceStore()
const graph = useGraphStore()
const { open, openFile } = useOpening()
const { data: drawing, error, refresh } = useOperation('drawing', () => ({ layers: graph.layers }))
const { data: details } = useOperation('nodeDetails', () =>
  navigation.selectedId === undefined ? undefined : { id: navigation.selectedId },
)
const problems = useProblemCounts()
const saved = shallowRef<{ root: string; placement: Placement }>()

watch(
  () => projects.active?.root,
  async (root) => {
    saved.value = undefined
    if (root === undefined) return
    const placement = await loadPlacement(root)
    if (root === projects.active?.root) saved.value = { root, placement }
  },
  { immediate: true },
)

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
      v-else-if="drawing && saved"
      :key="saved.root"
      v-model:layers="graph.layers"
      :selected-id="navigation.selectedId"
      :drawing
      :placement="saved.placement"
      :problems
      :details
      :theme="appearance.theme"
      @update:selected-id="navigation.select"
      @open="open"
      @placed="savePlacement(saved.root, saved.placement)"
      @export="savePng"
    >
      <template #actions="{ node }"><NoteButtons :path="node.path" /></template>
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
