<script setup lang="ts">
import { FilePen } from '@lucide/vue'
import { runCommand } from '../../app/commands'
import EmptyState from '../../ui/EmptyState.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { useDocumentsStore } from '../../app/documents/store'
import { t } from './messages'
import NotePane from './NotePane.vue'
import { useTabsStore } from '../../app/documents/tabs'
import TabStrip from './TabStrip.vue'

const tabs = useTabsStore()
const documents = useDocumentsStore()
</script>

<template>
  <div class="editor-area">
    <div
      v-for="(group, index) in tabs.groups"
      :key="index"
      class="editor-group"
      :data-focused="group === tabs.focused"
      @focusin="tabs.focus(group)"
    >
      <TabStrip :group />
      <!-- A hidden note keeps its cursor and its Undo history. -->
      <KeepAlive :max="24">
        <NotePane
          v-if="documents.find(group.active)"
          :key="documents.find(group.active)!.key"
          :document="documents.find(group.active)!"
          :group
        />
      </KeepAlive>
    </div>
    <EmptyState v-if="tabs.groups.length === 0" class="empty" :icon="FilePen" :message="t('empty')">
      <UiButton variant="primary" @click="runCommand('palette.notes')">{{ t('openNote') }}</UiButton>
    </EmptyState>
    <UiDialog v-if="tabs.closing" open :title="t('discardTitle')" @update:open="tabs.closing = undefined">
      <p>{{ t('discardDetail', { path: tabs.closing.path }) }}</p>
      <template #actions>
        <UiButton @click="tabs.closing = undefined">{{ t('cancel') }}</UiButton>
        <UiButton variant="danger" @click="tabs.discard(tabs.closing)">{{ t('discard') }}</UiButton>
      </template>
    </UiDialog>
  </div>
</template>

<style scoped>
.editor-area {
  display: flex;
  flex-wrap: wrap;
  container-type: inline-size;
}

.editor-group,
.empty {
  flex: 1;
  min-width: 0;
}

.editor-group {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.editor-group + .editor-group {
  border-left: 1px solid var(--border);
}

/* Too narrow for two columns of text, so a split runs across. */
@container (width < 600px) {
  .editor-group:has(+ .editor-group),
  .editor-group + .editor-group {
    flex-basis: 100%;
    height: 50%;
  }

  .editor-group + .editor-group {
    border-top: 1px solid var(--border);
    border-left: 0;
  }
}
</style>
