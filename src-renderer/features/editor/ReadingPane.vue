<script setup lang="ts">
import { computed } from 'vue'
import { useOutlineStore } from '../../app/outline'
import MarkdownView from '../../ui/MarkdownView.vue'
import { bodyStart } from './documents/note-parts'
import type { OpenDocument } from './documents/open-document'
import { t } from './messages'

const { document } = defineProps<{ document: OpenDocument }>()
const outline = useOutlineStore()
const body = computed(() => document.text.slice(bodyStart(document.text)))
const title = computed(() => (/^\s*# /.test(body.value) ? undefined : outline.byPath.get(document.path)?.title))
</script>

<template>
  <article class="reading-pane" tabindex="0" :aria-label="t('reading')">
    <h1 v-if="title">{{ title }}</h1>
    <MarkdownView :text="body" :path="document.path" />
  </article>
</template>

<style scoped>
.reading-pane {
  flex: 1;
  padding: var(--space-4) max(var(--space-5), (100% - var(--note-width)) / 2) var(--space-6);
  overflow: auto;
  font-size: var(--font-note);
}

h1 {
  margin-bottom: var(--space-4);
  font-size: 1.6em;
  line-height: 1.3;
}
</style>
