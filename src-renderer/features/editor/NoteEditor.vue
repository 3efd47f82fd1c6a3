<script setup lang="ts">
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { EditorView, keymap } from '@codemirror/view'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { cspNonce } from '../../app/bridge'
import { catchUp, reportEdits } from './codemirror/document-sync'
import type { OpenDocument } from './documents/open-document'
import type { EditorMode } from './tabs'

const { document } = defineProps<{ document: OpenDocument; mode: EditorMode; focused: boolean }>()
const host = useTemplateRef('host')
const view = new EditorView({
  doc: document.text,
  extensions: [
    EditorView.cspNonce.of(cspNonce),
    EditorView.lineWrapping,
    EditorView.editable.of(document.editable),
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    reportEdits(document),
  ],
})

watch(
  () => document.text,
  () => catchUp(view, document),
)
onMounted(() => host.value?.append(view.dom))
onBeforeUnmount(() => view.destroy())
</script>

<template>
  <div ref="host" class="note-editor" />
</template>

<style scoped>
.note-editor {
  overflow: auto;
}
</style>
