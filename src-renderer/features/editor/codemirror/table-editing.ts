import { acceptCompletion } from '@codemirror/autocomplete'
import { Prec, type Extension } from '@codemirror/state'
import { keymap, showTooltip, type EditorView, type TooltipView } from '@codemirror/view'
import { t } from '../messages'
import {
  cellBelow,
  nextCell,
  previousCell,
  tableActions,
  tableEdited,
  tableNodeAt,
  type TableAction,
} from './table-commands'

/** The palette has these and the rest, for the keyboard. */
const BUTTONS: [action: TableAction, text: () => string][] = [
  ['addRowBelow', () => `+ ${t('row')}`],
  ['removeRow', () => `− ${t('row')}`],
  ['addColumnRight', () => `+ ${t('column')}`],
  ['removeColumn', () => `− ${t('column')}`],
  ['alignTable', () => t('align')],
]

function tableBar(view: EditorView): TooltipView {
  const dom = Object.assign(document.createElement('div'), { className: 'cm-table-bar', role: 'group' })
  for (const [action] of BUTTONS) {
    dom.append(
      Object.assign(document.createElement('button'), {
        type: 'button',
        onmousedown: (event: MouseEvent) => event.preventDefault(),
        onclick: () => {
          tableActions[action](view)
          view.focus()
        },
      }),
    )
  }
  function label(): void {
    dom.ariaLabel = t('table')
    for (const [index, [action, text]] of BUTTONS.entries()) {
      Object.assign(dom.children[index] ?? {}, { textContent: text(), title: t(action), ariaLabel: t(action) })
    }
  }
  label()
  return {
    dom,
    offset: { x: -12, y: 6 },
    update({ transactions }) {
      // The language has changed, perhaps.
      if (transactions.some(({ reconfigured }) => reconfigured)) label()
    },
  }
}

export const tableEditing: Extension = [
  tableEdited,
  // Before Markdown's own Enter, which would continue a list or quote around the table.
  Prec.high(
    keymap.of([
      { key: 'Tab', run: (view) => acceptCompletion(view) || nextCell(view), shift: previousCell },
      { key: 'Enter', run: cellBelow },
    ]),
  ),
  showTooltip.compute(['selection', 'doc'], (state) => {
    const table = state.readOnly ? undefined : tableNodeAt(state, state.selection.main.head)
    return table ? { pos: table.from, above: true, strictSide: true, create: tableBar } : null
  }),
]
