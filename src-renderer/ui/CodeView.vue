<script setup lang="ts">
import { HighlightStyle, LanguageDescription, syntaxHighlighting } from '@codemirror/language'
import { languages } from '@codemirror/language-data'
import { EditorState, StateEffect } from '@codemirror/state'
import { Decoration, EditorView, lineNumbers } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { useTemplateRef, watchPostEffect } from 'vue'
import { cspNonce } from './csp-nonce'

/** Read-only code, coloured by the language of `path` and scrolled to `line`. It fills the height that it is given. */
const {
  text,
  path,
  line = null,
  firstLine = 1,
  wrap,
} = defineProps<{
  text: string
  path: string
  line?: number | null
  /** The number of an excerpt's first line. */
  firstLine?: number
  wrap?: boolean
}>()
const host = useTemplateRef('host')

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.tagName, tags.heading], color: 'var(--accent)' },
  { tag: [tags.string, tags.regexp], color: 'var(--success)' },
  { tag: [tags.number, tags.bool, tags.null, tags.atom, tags.typeName, tags.className], color: 'var(--warning)' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    color: 'color-mix(in srgb, var(--type-context) 75%, var(--text))',
  },
  { tag: [tags.comment, tags.meta], color: 'var(--text-muted)', fontStyle: 'italic' },
])
const theme = EditorView.theme({
  '&': { height: '100%', background: 'var(--surface)' },
  '.cm-scroller': { font: 'var(--font-meta) / 20px var(--font-mono)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface-side)', color: 'var(--text-muted)' },
  '.cm-cited': { background: 'var(--surface-selected)' },
})
/** By itself CodeMirror scrolls every ancestor too, which would push a pane's heading out of sight. */
const scrollsAlone = EditorView.scrollHandler.of((view, { head }) => {
  view.scrollDOM.scrollTop = view.lineBlockAt(head).top - 80
  return true
})

watchPostEffect((onCleanup) => {
  if (!host.value) return
  const doc = EditorState.create({ doc: text }).doc
  const cited = line && line <= doc.lines ? doc.line(line).from : undefined
  const view = new EditorView({
    parent: host.value,
    doc,
    scrollTo: EditorView.scrollIntoView(cited ?? 0),
    extensions: [
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      EditorView.cspNonce.of(cspNonce),
      EditorView.contentAttributes.of({ 'aria-label': path, tabindex: '0' }),
      EditorView.decorations.of(
        Decoration.set(cited === undefined ? [] : Decoration.line({ class: 'cm-cited' }).range(cited)),
      ),
      lineNumbers({ formatNumber: (number) => String(number + firstLine - 1) }),
      wrap ? EditorView.lineWrapping : [],
      syntaxHighlighting(colours),
      scrollsAlone,
      theme,
    ],
  })
  onCleanup(() => view.destroy())
  void LanguageDescription.matchFilename(languages, path.slice(path.lastIndexOf('/') + 1))
    ?.load()
    .then((language) => view.dispatch({ effects: StateEffect.appendConfig.of(language) }))
})
</script>

<template>
  <div ref="host" class="code-view" />
</template>

<style scoped>
.code-view {
  min-height: 0;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
</style>
