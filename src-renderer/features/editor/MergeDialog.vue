<script setup lang="ts">
import { history } from '@codemirror/commands'
import { MergeView } from '@codemirror/merge'
import { EditorState } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useNavigationStore } from '../../app/navigation'
import { showToast } from '../../app/toasts'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { useProjectsStore } from '../../app/projects/store'
import { sourceMode } from './codemirror/preview'
import { textEditing, wording } from './codemirror/setup'
import { hasMarkers, mergeVersions } from '../../app/documents/merge'
import type { DiskVersion, OpenDocument } from '../../app/documents/open-document'
import { useDocumentsStore } from '../../app/documents/store'
import { t } from './messages'

const { document, disk } = defineProps<{ document: OpenDocument; disk: DiskVersion }>()
const emit = defineEmits<{ close: [] }>()
const projects = useProjectsStore()
const navigation = useNavigationStore()
const documents = useDocumentsStore()
const host = useTemplateRef('host')

const versions = { onDisk: disk.text, mine: document.text }
const compared = ref<keyof typeof versions>('onDisk')
const choices = (['onDisk', 'mine'] as const).map((value) => ({ value, label: t(value) }))
const merged = ref(mergeVersions(document.base, versions.mine, disk.text, { mine: t('mine'), theirs: t('onDisk') }))
const overlapped = hasMarkers(merged.value)
const unresolved = computed(() => hasMarkers(merged.value))

watch([host, compared], ([parent, side], _, onCleanup) => {
  if (!parent) return
  const remember = EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged) merged.value = state.doc.toString()
  })
  const view = new MergeView({
    parent,
    a: { doc: versions[side], extensions: [textEditing, sourceMode, wording(t(side)), EditorState.readOnly.of(true)] },
    b: { doc: merged.value, extensions: [textEditing, sourceMode, wording(t('merged')), history(), remember] },
    revertControls: 'a-to-b',
    collapseUnchanged: { margin: 3 },
  })
  onCleanup(() => view.destroy())
})

function settle(text: string): void {
  void document.settle(disk, text)
  emit('close')
}

/** The note's tab may have closed, or another project opened, since the choice. */
async function switchTo(text: string): Promise<void> {
  projects.activate(document.projectId)
  navigation.openNote(document.path)
  const reopened = documents.open(document.path)
  await reopened?.replaceWith(text)
}

function keepOne(kept: string, other: string, message: string): void {
  settle(kept)
  showToast(message, { action: disk.editable ? { label: t('useOther'), run: () => switchTo(other) } : undefined })
}
</script>

<template>
  <UiDialog open :title="t('compare')" :width="1040" @update:open="emit('close')">
    <p class="muted">{{ disk.locked ?? t(!disk.editable ? 'notUtf8' : overlapped ? 'overlaps' : 'mergesCleanly') }}</p>
    <div class="sides">
      <div><SegmentedControl v-model="compared" :label="t('compareWith')" :options="choices" /></div>
      <h3>{{ t('merged') }}</h3>
    </div>
    <div ref="host" class="merge" />
    <template #actions>
      <UiButton @click="keepOne(disk.text, versions.mine, t('usedDisk'))">{{ t('useDisk') }}</UiButton>
      <UiButton :disabled="!disk.editable" @click="keepOne(versions.mine, disk.text, t('keptMine'))">{{
        t('keepMine')
      }}</UiButton>
      <UiButton variant="primary" :disabled="!disk.editable || unresolved" @click="settle(merged)">{{
        t('saveMerged')
      }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: center;
  gap: var(--space-5);
  margin: var(--space-3) 0 var(--space-2);
}

.sides > div {
  display: flex;
}

.merge :deep(.cm-mergeView) {
  height: 44vh;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
}

.merge :deep(.cm-editor .cm-content .cm-line) {
  padding: 0 var(--space-2);
  font-size: var(--font-ui);
}

.merge :deep(.cm-editor .cm-gutters) {
  border: 0;
  background: none;
}

.merge :deep(.cm-editor .cm-collapsedLines) {
  background: var(--surface-side);
  color: var(--text-muted);
  font: var(--font-meta) var(--font);
}

.merge :deep(.cm-editor .cm-collapsedLines)::before,
.merge :deep(.cm-editor .cm-collapsedLines)::after {
  content: none;
}

.merge :deep(.cm-merge-a .cm-line.cm-changedLine) {
  background: color-mix(in srgb, var(--danger) 12%, transparent);
}

.merge :deep(.cm-merge-b .cm-line.cm-changedLine) {
  background: color-mix(in srgb, var(--success) 12%, transparent);
}
</style>
