<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { useOutlineStore } from '../../app/outline'
import MarkdownView from '../../app/MarkdownView.vue'
import { bodyStart, opensWithTitle } from '../../app/documents/note-parts'
import type { OpenDocument } from '../../app/documents/open-document'
import { t } from './messages'
import { useTabsStore } from '../../app/documents/tabs'

const { document, focused } = defineProps<{ document: OpenDocument; focused: boolean }>()
const tabs = useTabsStore()
const page = useTemplateRef('page')
const outline = useOutlineStore()
const body = computed(() => document.text.slice(bodyStart(document.text)))
const title = computed(() => (opensWithTitle(body.value) ? undefined : outline.byPath.get(document.path)?.title))

function scrollToLine(line: number): void {
  const inBody = line - document.text.slice(0, bodyStart(document.text)).split('\n').length
  const blocks = [...(page.value?.querySelectorAll<HTMLElement>('[data-line]:not(.embed *)') ?? [])]
  blocks.findLast(({ dataset }) => Number(dataset.line) <= inBody)?.scrollIntoView()
}

watch(
  [page, () => focused, () => tabs.request],
  () => {
    if (!page.value || !focused || tabs.request?.path !== document.path) return
    const { mayFocus, line } = tabs.request
    tabs.request = undefined
    if (mayFocus()) page.value.focus()
    // The text is rendered after this watcher has run.
    if (line) void nextTick(() => scrollToLine(line))
  },
  { flush: 'post' },
)
</script>

<template>
  <article ref="page" class="reading-pane" tabindex="0" :aria-label="t('reading')">
    <h1 v-if="title">{{ title }}</h1>
    <MarkdownView :text="body" :path="document.path" />
  </article>
</template>

<style scoped>
.reading-pane {
  flex: 1;
  padding: var(--space-4) max(var(--space-5), (100% - var(--note-width)) / 2) var(--space-6);
  overflow: auto;
  scroll-padding-top: var(--space-4);
  /* As in the other modes, the line on the tab marks the focus. */
  outline: 0;
  font-size: var(--font-note);
}

h1 {
  margin-bottom: var(--space-4);
  font-size: 1.6em;
  line-height: 1.3;
}
</style>
