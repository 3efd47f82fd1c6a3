<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import type { ViewerNote } from '../../src-main/subjects/graph/generated/viewer-data'
import { stemOf } from '../../src-main/notes/layout'
import { parseLink, WEB_ADDRESS } from '../ui/markdown/link-target'
import { markdownElement } from '../ui/markdown/markdown-element'
import { t } from './messages'

const { note } = defineProps<{ title: string; note: ViewerNote }>()
const emit = defineEmits<{ follow: [name: string] }>()
const body = useTemplateRef('body')

function follow(link: string): void {
  if (WEB_ADDRESS.test(link)) window.open(link, '_blank', 'noreferrer')
  else emit('follow', stemOf(parseLink(link).target))
}

watchPostEffect(() =>
  body.value?.replaceChildren(markdownElement(note.body, { follow, image: (source, alt) => alt || source })),
)
</script>

<template>
  <article class="note-reader">
    <header>
      <h2>{{ title }}</h2>
      <p class="meta">{{ note.path }}</p>
    </header>
    <section v-if="note.evidence.length" :aria-label="t('evidence')">
      <h3 class="meta">{{ t('evidence') }}</h3>
      <p v-for="({ citation, reason }, index) in note.evidence" :key="index">
        <code>{{ citation }}</code>
        <span v-if="reason" class="meta reason">{{ reason }}</span>
      </p>
    </section>
    <div ref="body" />
  </article>
</template>

<style scoped>
.note-reader {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  padding: var(--space-3) var(--space-4);
  overflow-wrap: anywhere;
  user-select: text;
}

.note-reader :deep(.markdown) {
  font-size: var(--font-ui);
}

.reason {
  display: block;
}
</style>
