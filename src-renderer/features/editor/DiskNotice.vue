<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { engineText } from '../../ui/engine-text/engine-text'
import UiButton from '../../ui/UiButton.vue'
import type { DiskVersion, OpenDocument } from '../../app/documents/open-document'
import MergeDialog from './MergeDialog.vue'
import { t } from './messages'

/** Says why a document and its file differ, and offers the next step. */
const { document } = defineProps<{ document: OpenDocument }>()
const merging = shallowRef<DiskVersion>()

const notice = computed((): { text: string; action?: string; run?: () => unknown } | undefined => {
  const { conflict, saveFailure, readFailure, deleted, editable } = document
  if (conflict) return { text: t('conflict'), action: t('compare'), run: () => (merging.value = conflict) }
  if (saveFailure) {
    const run = (): unknown => (deleted ? document.restore() : document.save())
    return { text: t('saveFailed', { cause: engineText(saveFailure) }), action: t('retry'), run }
  }
  if (deleted) return { text: t('deleted'), action: editable ? t('restore') : undefined, run: () => document.restore() }
  if (readFailure) return { text: engineText(readFailure), action: t('retry'), run: () => document.refresh() }
  return editable ? undefined : { text: document.locked ?? t('notUtf8') }
})
</script>

<template>
  <div v-if="notice" class="disk-notice" role="alert">
    <CircleAlert />
    <p>{{ notice.text }}</p>
    <UiButton v-if="notice.action" @click="notice.run?.()">{{ notice.action }}</UiButton>
  </div>
  <MergeDialog v-if="merging" :document :disk="merging" @close="merging = undefined" />
</template>

<style scoped>
.disk-notice {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
  margin: 0 var(--space-3) var(--space-2);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--warning-surface);
}

.disk-notice > .lucide {
  color: var(--warning);
}

p {
  flex: 1 1 160px;
  overflow-wrap: anywhere;
}
</style>
