<script setup lang="ts">
import { openSearchPanel } from '@codemirror/search'
import { Compartment, EditorState, type Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { Search } from '@lucide/vue'
import { computed, onActivated, onBeforeUnmount, onDeactivated, onMounted, ref, useTemplateRef, watch } from 'vue'
import { call } from '../../app/bridge'
import { useCommands, type Command } from '../../app/commands'
import { useOutlineStore } from '../../app/outline'
import { SOURCE_TYPE } from '../../ui/node-types'
import { useProblemsStore } from '../problems/store'
import SourceMargin from '../sources/SourceMargin.vue'
import { attachImages } from './codemirror/attach-images'
import { completion } from './codemirror/completion'
import { catchUp, syncWith } from './codemirror/document-sync'
import { noteTitle, toggleFrontMatter } from './codemirror/front-matter'
import { links, notePath } from './codemirror/links'
import { offsetAt } from './codemirror/offsets'
import { livePreview, sourceMode } from './codemirror/preview'
import { problems, recheck } from './codemirror/problems'
import { textEditing, wording } from './codemirror/setup'
import { insertTable, tableActions, tableNodeAt, type TableAction } from './codemirror/table-commands'
import { tableEditing } from './codemirror/table-editing'
import { bodyStart } from '../../app/documents/note-parts'
import type { OpenDocument } from '../../app/documents/open-document'
import { t } from './messages'
import { useTabsStore, type EditorMode } from '../../app/documents/tabs'

const { document, mode, focused } = defineProps<{ document: OpenDocument; mode: EditorMode; focused: boolean }>()
const tabs = useTabsStore()
const outline = useOutlineStore()
const problemsStore = useProblemsStore()
const host = useTemplateRef('host')
const attached = ref(false)
const inTable = ref(false)
const shown = computed(() => attached.value && mode !== 'reading')

const isSource = computed(() => outline.fileAt(document.path)?.type === SOURCE_TYPE)
const title = computed(() => outline.byPath.get(document.path)?.title ?? '')
const changeable = new Compartment()
const settings = computed<Extension>(() => [
  mode === 'source' ? sourceMode : livePreview,
  notePath.of(document.path),
  noteTitle.of(title.value),
  EditorState.readOnly.of(!document.editable),
])
/** Apart from the settings, because CodeMirror draws everything anew for new words, and loses the scroll position. */
const words = computed(() => wording(t('noteText')))
const changeableWords = new Compartment()
const view = new EditorView({
  doc: document.text,
  selection: { anchor: bodyStart(document.text) },
  extensions: [
    changeable.of(settings.value),
    changeableWords.of(words.value),
    completion,
    links(document.projectId),
    problems(document.projectId),
    attachImages(document.projectId),
    tableEditing,
    EditorView.updateListener.of(({ state }) => (inTable.value = !!tableNodeAt(state, state.selection.main.head))),
    textEditing,
    syncWith(document),
    // An element forgets its scroll position while it is off the page.
    EditorView.domEventObservers({ scroll: () => void (shown.value && (scrolled = view.scrollSnapshot())) }),
  ],
})
let scrolled: ReturnType<EditorView['scrollSnapshot']> | undefined

/** A broken note that is opened with no line in mind opens at its first error. */
async function goToFirstError(): Promise<void> {
  const { doc, selection } = view.state
  const checked = await call(document.projectId, 'checkNote', { path: document.path, text: document.text })
  const error = checked.ok ? checked.value.issues.find(({ severity }) => severity === 'error') : undefined
  if (error && view.state.doc === doc && view.state.selection.eq(selection)) goTo(error.line, error.column)
}

function goTo(line: number, column?: number, y: 'start' | 'center' = 'center'): void {
  const anchor = offsetAt(view.state.doc, line, column)
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y }) })
}

watch(settings, (extension) => view.dispatch({ effects: changeable.reconfigure(extension) }))
watch(words, (extension) => {
  const place = shown.value ? view.scrollSnapshot() : []
  view.dispatch({ effects: changeableWords.reconfigure(extension) })
  view.dispatch({ effects: place })
})
watch([() => document.text, () => document.reloads], () => catchUp(view, document))
watch(
  [shown, () => outline.entries, () => isSource.value && problemsStore.inSources],
  () => shown.value && view.dispatch({ effects: recheck.of(null) }),
)
watch(shown, () => shown.value && scrolled && view.dispatch({ effects: scrolled }))
watch(
  [shown, () => focused, () => tabs.request],
  () => {
    const { request } = tabs
    if (!shown.value || !focused || request?.path !== document.path) return
    tabs.request = undefined
    if (request.line) goTo(request.line, request.column, request.isHeading ? 'start' : 'center')
    else if (outline.byPath.get(document.path)?.broken) void goToFirstError()
    if (request.mayFocus()) view.focus()
  },
  { flush: 'post' },
)

const tableCommands = Object.entries({ insertTable, ...tableActions }).map(([name, command]): Command => ({
  id: `note-table.${name}`,
  title: () => t(name as TableAction | 'insertTable'),
  enabled: () => document.editable && inTable.value === (command !== insertTable),
  run: () => command(view),
}))

useCommands(() =>
  shown.value && focused
    ? [
        {
          id: 'search.text',
          title: () => t('findAndReplace'),
          icon: Search,
          shortcut: 'Mod+F',
          menu: 'edit',
          run: () => openSearchPanel(view),
        },
        {
          id: 'mode.front-matter',
          title: () => t('toggleFrontMatter'),
          menu: 'view',
          enabled: () => mode === 'live',
          run: () => toggleFrontMatter(view),
        },
        ...tableCommands,
      ]
    : [],
)

onMounted(() => {
  host.value?.append(view.dom)
  attached.value = true
})
onActivated(() => (attached.value = true))
onDeactivated(() => (attached.value = false))
onBeforeUnmount(() => {
  document.setComposing(false)
  view.destroy()
})
</script>

<template>
  <div ref="host" class="note-editor">
    <SourceMargin v-if="isSource" :view :document :focused="focused && shown" />
  </div>
</template>

<style scoped>
.note-editor {
  flex: 1;
  min-height: 0;
}

.note-editor :deep(.cm-editor) {
  height: 100%;
}

.note-editor :deep(.cm-scroller) {
  padding: 0 max(var(--space-5), (100% - var(--note-width)) / 2);
}

.note-editor :deep(.cm-content) {
  min-width: 0;
  padding: var(--space-2) 0 30vh;
}
</style>
