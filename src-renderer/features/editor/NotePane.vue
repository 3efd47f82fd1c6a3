<script setup lang="ts">
import { BookOpen, Code, PenLine } from '@lucide/vue'
import { computed } from 'vue'
import CommandButton from '../../app/CommandButton.vue'
import FailedState from '../../ui/FailedState.vue'
import IconButton from '../../ui/IconButton.vue'
import LoadingState from '../../ui/LoadingState.vue'
import PathText from '../../ui/PathText.vue'
import NoteMenuButton from '../note-actions/NoteMenuButton.vue'
import DiskNotice from './DiskNotice.vue'
import type { OpenDocument } from '../../app/documents/open-document'
import { t } from './messages'
import NoteEditor from './NoteEditor.vue'
import ReadingPane from './ReadingPane.vue'
import { useTabsStore, type TabGroup } from '../../app/documents/tabs'

const MODES = [
  { mode: 'live', icon: PenLine },
  { mode: 'source', icon: Code },
  { mode: 'reading', icon: BookOpen },
] as const

const { document, group } = defineProps<{ document: OpenDocument; group: TabGroup }>()
const tabs = useTabsStore()
const focused = computed(() => group === tabs.focused && group.active === document.path)
const status = computed(() => {
  if (!document.editable) return t('readOnly')
  return t(document.saved ? 'saved' : 'unsaved')
})
</script>

<template>
  <div class="note-pane">
    <div class="note-header">
      <PathText class="path muted" :path="document.path" />
      <span v-if="document.loaded" class="meta save-status">{{ status }}</span>
      <IconButton
        v-for="{ mode, icon } in MODES"
        :key="mode"
        :icon
        :label="t(mode)"
        :pressed="group.mode === mode"
        @click="tabs.setMode(group, mode)"
      />
      <CommandButton v-if="tabs.groups.length < 2" id="tabs.split" />
      <NoteMenuButton :path="document.path" />
    </div>
    <template v-if="document.loaded">
      <DiskNotice :document />
      <!-- Not v-show, which reveals it too late for it to take the focus. -->
      <NoteEditor :hidden="group.mode === 'reading'" :document :mode="group.mode" :focused />
      <ReadingPane v-if="group.mode === 'reading'" :document :focused />
    </template>
    <FailedState
      v-else-if="document.readFailure"
      :title="t('cannotOpen')"
      :error="document.readFailure"
      @retry="document.refresh()"
    />
    <LoadingState v-else />
  </div>
</template>

<style scoped>
.note-pane {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.note-header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 2px;
  height: 36px;
  padding: 0 6px 0 var(--space-3);
}

.path {
  flex: 1;
  min-width: 0;
}

.save-status {
  margin: 0 var(--space-2);
  white-space: nowrap;
}
</style>
