<script setup lang="ts">
import { usePreferredDark, useWindowSize } from '@vueuse/core'
import { TooltipProvider } from 'reka-ui'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { ViewerData } from '../../src-main/subjects/graph/generated/viewer-data'
import { isLayer } from '../../src-main/subjects/graph/drawing'
import { stemOf } from '../../src-main/notes/layout'
import GraphExplorer from '../features/graph/GraphExplorer.vue'
import type { Placements } from '../features/graph/layout/placement'
import { FIRST_VIEW } from '../features/graph/view-state'
import EmptyState from '../ui/EmptyState.vue'
import { t } from './messages'
import NoteReader from './NoteReader.vue'

const { data } = defineProps<{ data: ViewerData }>()

const notes = new Map(data.notes.map((note) => [note.id, note]))
const pools = new Map(data.pools)
const placements: Placements = { flat: new Map(), regions: new Map(), local: new Map() }
const noProblems = new Map<string, number>()

const reader = useTemplateRef('reader')
const selectedId = ref<string>()
const view = shallowRef(FIRST_VIEW)
// Nodes are sized when first drawn, and a window that is still opening has no room yet.
const { height } = useWindowSize()
const isDark = usePreferredDark()
const theme = computed(() => (isDark.value ? 'dark' : 'light'))
const node = computed(() => data.drawing.nodes.find(({ id }) => id === selectedId.value))
const note = computed(() => notes.get(selectedId.value ?? ''))
const details = computed(() => note.value && { ...note.value, options: pools.get(note.value.practice ?? '') ?? [] })

watch(theme, (name) => (document.documentElement.dataset.theme = name), { immediate: true, flush: 'sync' })

function follow(name: string): void {
  selectedId.value = (notes.get(name) ?? data.notes.find(({ path }) => stemOf(path) === name))?.id ?? selectedId.value
  const type = node.value?.type
  const { layers } = view.value
  if (type && isLayer(type) && !layers.includes(type)) view.value = { ...view.value, layers: [...layers, type] }
}

function download(png: Blob): void {
  const href = URL.createObjectURL(png)
  Object.assign(document.createElement('a'), { href, download: 'graph.png' }).click()
  URL.revokeObjectURL(href)
}
</script>

<template>
  <TooltipProvider :delay-duration="500" disable-hoverable-content ignore-non-keyboard-focus>
    <div class="viewer">
      <main>
        <h1 class="truncate">{{ data.title }}</h1>
        <GraphExplorer
          v-if="height > 100"
          v-model:selected-id="selectedId"
          v-model:view="view"
          :drawing="data.drawing"
          :placements
          :problems="noProblems"
          :details
          :theme
          @open="reader?.focus()"
          @export="download"
        />
      </main>
      <aside ref="reader" :key="selectedId" tabindex="-1" :aria-label="t('note')">
        <NoteReader v-if="node && note" :title="node.title" :note @follow="follow" />
        <EmptyState v-else :message="t('choose')" />
      </aside>
    </div>
  </TooltipProvider>
</template>

<style scoped>
.viewer {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(420px, 36%);
  height: 100%;
}

main {
  display: flex;
  flex-direction: column;
}

h1 {
  flex: none;
  padding: var(--space-3) var(--space-3) 0;
}

aside {
  overflow-y: auto;
  border-left: 1px solid var(--border);
  background: var(--surface-side);
}

@media (width < 720px) {
  .viewer {
    grid-template: minmax(0, 2fr) minmax(0, 1fr) / minmax(0, 1fr);
  }
}
</style>
