<script setup lang="ts">
import { refThrottled } from '@vueuse/core'
import { computed } from 'vue'
import { positionsIn } from '../../../src-main/base/text/positions'
import { findHeadings } from '../../../src-main/notes/markdown'
import { bodyStart } from '../../app/documents/note-parts'
import { useDocumentsStore } from '../../app/documents/store'
import { useNavigationStore } from '../../app/navigation'
import { plainText } from '../../ui/markdown/markdown-element'
import VirtualList from '../../ui/VirtualList.vue'
import { t } from './messages'

const navigation = useNavigationStore()
const documents = useDocumentsStore()
// Throttled, so that a long note is not parsed once more for every key.
const note = refThrottled(
  computed(() => {
    const open = documents.active
    return open?.loaded ? { path: open.path, text: open.text } : undefined
  }),
  200,
)

const headings = computed(() => {
  const { path = '', text = '' } = note.value ?? {}
  const offset = bodyStart(text)
  const positionOf = positionsIn(text)
  const above: number[] = []
  return findHeadings(text.slice(offset)).map((heading) => {
    while ((above.at(-1) ?? 0) >= heading.level) above.pop()
    const depth = above.push(heading.level) - 1
    const { line } = positionOf({ start: offset + heading.start, end: offset + heading.end })
    return { path, line, title: plainText(heading.text), depth }
  })
})
</script>

<template>
  <VirtualList
    v-if="headings.length"
    :key="note?.path"
    v-slot="{ item }"
    class="rows"
    :items="headings"
    :item-key="({ line }) => String(line)"
    :label="t('outline')"
    :row-attrs="() => ({ 'aria-selected': false })"
    @open="({ path, line }) => navigation.openNote(path, { line, isHeading: true })"
  >
    <span class="truncate" :title="item.title" :style="{ paddingLeft: `${item.depth * 12}px` }">{{ item.title }}</span>
  </VirtualList>
  <p v-else-if="note" class="muted">{{ t('noHeadings') }}</p>
</template>

<style scoped>
.rows {
  max-height: calc(10 * var(--row));
  margin: 0 calc(-1 * var(--space-2));
}
</style>
