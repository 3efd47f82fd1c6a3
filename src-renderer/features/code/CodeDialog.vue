<script setup lang="ts">
import { ChevronDown, FileQuestionMark, FolderOpen } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { computed, ref } from 'vue'
import { CODE_EDITOR_IDS, CODE_EDITORS, type CodeEditor } from '../../../src-main/notes/evidence/code-editors'
import { bridge } from '../../app/bridge'
import { succeeded } from '../../app/toasts'
import { useOperation } from '../../app/use-operation'
import CodeView from '../../ui/CodeView.vue'
import EmptyState from '../../ui/EmptyState.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiMenu from '../../ui/UiMenu.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useProjectsStore } from '../../app/projects/store'
import { t } from './messages'

const { path, symbol = undefined } = defineProps<{ path: string; symbol?: string }>()
defineEmits<{ close: [] }>()
const projects = useProjectsStore()
const shownPath = ref(path)
const { data, error, refresh } = useOperation('readSource', () => ({ path: shownPath.value, symbol }))
const file = computed(() => ({ projectId: projects.readyId ?? '', path: data.value?.path ?? path }))

const lastEditor = useLocalStorage('pk.code.editor', '')
const usual = computed(() => CODE_EDITOR_IDS.find((id) => id === lastEditor.value))
const editors = CODE_EDITOR_IDS.map((id) => ({ label: CODE_EDITORS[id].name, run: () => openIn(id) }))

async function openIn(editor: CodeEditor): Promise<void> {
  const line = (data.value?.kind === 'text' && data.value.line) || 1
  if (succeeded(await bridge.openInEditor({ ...file.value, editor, line }))) lastEditor.value = editor
}
</script>

<template>
  <UiDialog :open="true" :title="data?.path ?? shownPath" :width="880" @update:open="$emit('close')">
    <div class="source">
      <FailedState v-if="error" :error :title="t('failed')" @retry="refresh" />
      <LoadingState v-else-if="!data" />
      <EmptyState v-else-if="data.kind === 'binary'" :icon="FileQuestionMark" :message="t('binary')" />
      <VirtualList
        v-else-if="data.kind === 'folder'"
        :key="data.path"
        v-slot="{ item }"
        :items="data.names"
        :item-key="(name) => name"
        :label="data.path"
        @open="(name) => (shownPath = `${file.path}/${name}`)"
      >
        <span class="mono truncate">{{ item }}</span>
      </VirtualList>
      <template v-else>
        <p v-if="data.symbolMissing" class="missing" role="status">{{ t('noSymbol', { symbol: symbol ?? '' }) }}</p>
        <CodeView class="code" :text="data.text" :path="data.path" :line="data.line" />
      </template>
    </div>
    <template v-if="data" #actions>
      <UiButton v-if="bridge.revealFile" :icon="FolderOpen" @click="bridge.revealFile(file).then(succeeded)">{{
        t('reveal')
      }}</UiButton>
      <template v-if="data.kind === 'text'">
        <UiMenu :items="editors" side="top"
          ><UiButton :icon="ChevronDown">{{ t('chooseEditor') }}</UiButton></UiMenu
        >
        <UiButton v-if="usual" variant="primary" @click="openIn(usual)">{{
          t('openIn', { editor: CODE_EDITORS[usual].name })
        }}</UiButton>
      </template>
    </template>
  </UiDialog>
</template>

<style scoped>
.source {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  height: 52vh;
}

.code {
  flex: 1;
}

.missing {
  color: var(--warning);
}
</style>
