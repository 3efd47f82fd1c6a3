import { setDiagnosticsEffect, type Diagnostic } from '@codemirror/lint'
import { StateField, type Extension } from '@codemirror/state'
import { showPanel, type EditorView, type Panel } from '@codemirror/view'
import { t } from '../messages'

function rowOf(view: EditorView, { message, severity, actions = [], from, to }: Diagnostic): HTMLElement {
  const row = Object.assign(document.createElement('li'), { className: `with-fixes ${severity}` })
  const place = Object.assign(document.createElement('button'), {
    type: 'button',
    textContent: message,
    onclick() {
      view.dispatch({ selection: { anchor: Math.min(from, view.state.doc.length) }, scrollIntoView: true })
      view.focus()
    },
  })
  const buttons = actions.map((action) =>
    Object.assign(document.createElement('button'), {
      type: 'button',
      className: 'fix-button truncate',
      textContent: action.name,
      title: action.name,
      // The second click of a double one would meet the next problem's button.
      onclick: ({ detail }: MouseEvent) => detail < 2 && action.apply(view, from, to),
    }),
  )
  row.append(place, ...buttons)
  return row
}

function createBar(view: EditorView): Panel {
  const dom = Object.assign(document.createElement('ul'), { className: 'cm-fix-bar', ariaLabel: t('fixes') })
  const draw = (): void => {
    const focused = [...dom.querySelectorAll('button')].findIndex((button) => button === document.activeElement)
    dom.replaceChildren(...view.state.field(fixable).map((problem) => rowOf(view, problem)))
    if (focused >= 0) (dom.querySelectorAll('button')[focused] ?? view).focus()
  }
  draw()
  return { dom, update: ({ startState, state }) => void (startState.field(fixable) !== state.field(fixable) && draw()) }
}

const MAX_ROWS = 50

const fixable = StateField.define<readonly Diagnostic[]>({
  create: () => [],
  update(before, { effects }) {
    const found = effects.find((effect) => effect.is(setDiagnosticsEffect))?.value
    if (!found) return before
    return found
      .filter(({ actions }) => actions?.length)
      .sort((a, b) => a.from - b.from)
      .slice(0, MAX_ROWS)
  },
  provide: (field) => showPanel.from(field, ({ length }) => (length > 0 ? createBar : null)),
})

/** Lists the problems that have a repair below the text, where they show even while the front matter is folded. */
export const fixBar: Extension = fixable
