import { acceptCompletion } from '@codemirror/autocomplete'
import { defaultKeymap, historyKeymap, indentWithTab } from '@codemirror/commands'
import { searchKeymap } from '@codemirror/search'
import { EditorSelection, EditorState, type Extension, type Transaction } from '@codemirror/state'
import { drawSelection, EditorView, keymap, type Command } from '@codemirror/view'
import { cspNonce } from '../../../ui/csp-nonce'
import { t } from '../messages'
import './editor.css'
import './overlays.css'
import { findPanel } from './find-panel'
import { noteLanguage } from './language'

/** The studio's Back and Forward. */
const SHELL_KEYS = new Set(['Mod-[', 'Mod-]'])
const editingKeys = defaultKeymap
  .filter(({ key = '' }) => !SHELL_KEYS.has(key))
  .map((binding) => (/^Alt-Arrow(?:Left|Right)$/.test(binding.key ?? '') ? { ...binding, key: undefined } : binding))

function toggleMarks(marks: string): Command {
  const size = marks.length
  return (view) => {
    const { state } = view
    if (state.readOnly) return false
    const change = state.changeByRange(({ from, to }) => {
      const isMarked =
        from >= size && state.sliceDoc(from - size, from) + state.sliceDoc(to, to + size) === marks + marks
      const changes = isMarked
        ? [
            { from: from - size, to: from },
            { from: to, to: to + size },
          ]
        : [
            { from, insert: marks },
            { from: to, insert: marks },
          ]
      const shift = isMarked ? -size : size
      return { changes, range: EditorSelection.range(from + shift, to + shift) }
    })
    view.dispatch(change, { userEvent: 'input' })
    return true
  }
}

/** Left to itself, Chromium carries the replaced text's look over in an inline style, which our policy forbids. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view
    const { from, to } = state.selection.main
    if (inputType !== 'insertText' || !data || from === to || state.readOnly) return false
    const insert = (): Transaction =>
      state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true })
    const handled = state.facet(EditorView.inputHandler).some((handler) => handler(view, from, to, data, insert))
    if (!handled) view.dispatch(insert())
    return true
  },
})

/**
 * A dialog that hands the focus back makes the browser put the caret at the start. CodeMirror undoes that only if it
 * hears of it within 200 ms, which a busy page misses, so the caret is put back at once.
 */
const keepCursorOnFocus = EditorView.domEventObservers({ focus: (_, view) => void (view.hasFocus && view.focus()) })

/** What every editor of a note's text has, the two of a merge included. */
export const textEditing: Extension = [
  EditorView.cspNonce.of(cspNonce),
  typeOverSelection,
  keepCursorOnFocus,
  EditorView.lineWrapping,
  EditorView.editorAttributes.of({ class: 'cm-note' }),
  noteLanguage,
  findPanel,
  EditorState.allowMultipleSelections.of(true),
  drawSelection(),
  keymap.of([
    { key: 'Mod-b', run: toggleMarks('**') },
    { key: 'Mod-i', run: toggleMarks('_') },
    { key: 'Tab', run: acceptCompletion },
    ...searchKeymap,
    ...editingKeys,
    ...historyKeymap,
    indentWithTab,
  ]),
]

/** The editor's name and CodeMirror's own words, in the interface language. */
export function wording(label: string): Extension {
  return [
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorState.phrases.of({
      close: t('close'),
      Completions: t('completions'),
      'Revert this chunk': t('takeChunk'),
      '$ unchanged lines': t('unchangedLines'),
    }),
  ]
}
