<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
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

watch(
  [page, () => focused, () => tabs.request],
  () => {
    if (!page.value || !focused || tabs.request?.path !== document.path) return
    const { mayFocus } = tabs.request
    tabs.request = undefined
    if (mayFocus()) page.value.focus()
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
