import { search } from '@codemirror/search'
import type { Extension } from '@codemirror/state'
import type { EditorView, Panel } from '@codemirror/view'
import { h, render, shallowRef } from 'vue'
import FindBar from '../FindBar.vue'

function createPanel(view: EditorView): Panel {
  const dom = document.createElement('div')
  const state = shallowRef(view.state)
  const bar = h(() => h(FindBar, { view, state: state.value }))
  render(bar, dom)
  return {
    dom,
    top: true,
    mount: () => dom.querySelector('input')?.select(),
    update: (update) => (state.value = update.state),
    destroy: () => render(null, dom),
  }
}

/** CodeMirror's search with a bar of our own, because its row of worded buttons does not fit a narrow editor. */
export const findPanel: Extension = search({ createPanel })
