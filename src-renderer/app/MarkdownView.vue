<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { renderMarkdown } from './render-markdown'

/** Markdown without front matter, rendered safely. `path` is the note that its links and images start from. */
const { text, path = '' } = defineProps<{ text: string; path?: string }>()
const host = useTemplateRef('host')

watchPostEffect(() => host.value?.replaceChildren(renderMarkdown(text, path)))
</script>

<template>
  <div ref="host" />
</template>
