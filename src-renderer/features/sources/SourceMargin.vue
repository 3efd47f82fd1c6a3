<script setup lang="ts">
import { EditorView } from '@codemirror/view'
import { TriangleAlert } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, nextTick, useTemplateRef, watchEffect } from 'vue'
import type { OpenDocument } from '../../app/documents/open-document'
import { useNavigationStore } from '../../app/navigation'
import { engineText } from '../../ui/engine-text/engine-text'
import IconButton from '../../ui/IconButton.vue'
import MarginEntry from './MarginEntry.vue'
import { t } from './messages'
import { useSourcesStore, type SourceCursor } from './store'
import { usePassages, type PlacedPassage } from './use-passages'

/** Beside a source's text: each passage's triggers. It scrolls with the text, and is one stop for the keyboard. */
const { view, document, focused } = defineProps<{ view: EditorView; document: OpenDocument; focused: boolean }>()

const NARROW = 560
const sources = useSourcesStore()
const navigation = useNavigationStore()
const margin = useTemplateRef('margin')
const { width } = useElementSize(view.dom)
const isNarrow = computed(() => width.value > 0 && width.value < NARROW)
const { all, placed, nearest, current, settled, error, refresh } = usePassages(
  view,
  () => document.path,
  document.projectId,
)

async function goTo(index: number): Promise<void> {
  const anchor = all.value.at(index)?.from
  if (anchor === undefined) return
  if (all.value.at(index)?.passage !== current.value) view.dispatch({ selection: { anchor } })
  view.dispatch({ effects: EditorView.scrollIntoView(anchor, { yMargin: 60 }) })
  await nextTick()
  margin.value?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true })
}

function open({ from, passage }: PlacedPassage): void {
  if (passage !== current.value) view.dispatch({ selection: { anchor: from } })
  if (passage.id) navigation.openRule(passage.id)
}

watchEffect((onCleanup) => {
  if (!focused) return
  const own: SourceCursor = {
    path: document.path,
    passage: current.value,
    settled,
    focusMargin: () => void settled().then(() => goTo(nearest.value)),
  }
  sources.cursor = own
  onCleanup(() => sources.cursor === own && (sources.cursor = undefined))
})
</script>

<template>
  <Teleport :to="view.scrollDOM">
    <div
      ref="margin"
      class="source-margin"
      :class="{ narrow: isNarrow }"
      role="toolbar"
      aria-orientation="vertical"
      :aria-label="t('margin')"
      @keydown.down.exact.prevent="goTo(nearest + 1)"
      @keydown.up.exact.prevent="goTo(Math.max(0, nearest - 1))"
      @keydown.home.prevent="goTo(0)"
      @keydown.end.prevent="goTo(-1)"
      @keydown.esc.stop="view.focus()"
      @keydown.left.exact.prevent="view.focus()"
    >
      <IconButton v-if="error" :icon="TriangleAlert" :label="engineText(error)" @click="refresh" />
      <MarginEntry
        v-for="one in placed"
        :key="one.index"
        :placed="one"
        :fired="sources.firedCount(one.passage)"
        :narrow="isNarrow"
        :aria-current="one.passage === current"
        :tabindex="one.index === nearest ? 0 : -1"
        @click="open(one)"
      />
    </div>
  </Teleport>
</template>

<style>
.cm-editor:has(.source-margin) {
  --note-width: 940px;
  /* Sources are mostly wrapped by hand, at about 80 columns. */
  --font-note: 14px;
}

.source-margin {
  position: relative;
  flex: 0 0 clamp(168px, 28%, 230px);
  margin: 0 calc(-1 * var(--space-4)) 0 var(--space-4);
  font: var(--font-meta) / 20px var(--font);

  &.narrow {
    flex-basis: 60px;
    margin-left: var(--space-2);
  }
}
</style>
