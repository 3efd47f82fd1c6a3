import { markdown, markdownLanguage } from '@codemirror/lang-markdown'
import { EditorState, type StateCommand } from '@codemirror/state'
import { expect, test } from 'vitest'
import {
  cellBelow,
  insertTable,
  nextCell,
  previousCell,
  tableActions,
  tableEdited,
} from '../../src-renderer/features/editor/codemirror/table-commands'

/** Starts with the cursor at `^`, runs commands and types strings. The selection comes back in `«»`. */
function edit(text: string, ...steps: (StateCommand | string)[]) {
  let state = EditorState.create({
    doc: text.replace('^', ''),
    selection: { anchor: text.indexOf('^') },
    extensions: [markdown({ base: markdownLanguage }), tableEdited],
  })
  for (const step of steps) {
    if (typeof step === 'string') state = state.update(state.replaceSelection(step), { userEvent: 'input.type' }).state
    else step({ state, dispatch: (change) => (state = change.state) })
  }
  const { from, to } = state.selection.main
  return `${state.sliceDoc(0, from)}«${state.sliceDoc(from, to)}»${state.sliceDoc(to)}`
}

test('moving through a table changes none of its bytes, whatever was typed elsewhere', () => {
  expect(edit('a^|b  \n-|:-\n|short|\nc |d', nextCell, nextCell, nextCell, nextCell)).toBe(
    'a|b  \n-|:-\n|short|\nc |«d»',
  )
  expect(edit('|a|b|\n|-|-|\n|^c|d|', previousCell, cellBelow)).toBe('|a|b|\n|-|-|\n|c|«d»|')
  const enter: StateCommand = ({ state, dispatch }) => (dispatch(state.update({ selection: { anchor: 4 } })), true)
  expect(edit('^\n\n|a|b|\n|-|-|', 'x', enter, nextCell)).toBe('x\n\n|a|«b»|\n|-|-|')
})

test('an edited table is aligned by the width that its text takes', () => {
  expect(edit('|名称|n|mid|\n|-|-:|:-:|\n|^|1|e\u0301|\n|ёж ✅|1000|', '订单系统', nextCell).split('\n')).toEqual([
    '| 名称     |    n | mid |',
    '| -------- | ---: | :-: |',
    '| 订单系统 |    «1» |  e\u0301  |',
    '| ёж ✅    | 1000 |     |',
  ])
})

test('aligning keeps escaped bars, bars in code and links, and cells beyond the last column', () => {
  const rows = edit('|a^|b|\n|-|-|\n|x\\|y|`p|q`|\n|[[n|m]]|2|3|', tableActions.alignTable).split('\n')
  expect(rows.slice(2)).toEqual(['| x\\|y    | `p|q` |', '| [[n|m]] | 2     | 3 |'])
})

test('Tab and Enter add a row at the end, inside a quote too, and Enter on an empty one leaves', () => {
  const aligned = '> | a   | b   |\n> | --- | --- |\n> | c   | d   |\n'
  expect(edit('> |a|b|\n> |-|-|\n> |c|d^|', nextCell)).toBe(`${aligned}> | «»    |     |`)
  expect(edit('> |a|b|\n> |-|-|\n> |c|d^|', cellBelow, cellBelow)).toBe(`${aligned}>\n> «»`)
})

test('rows and columns are added and removed, but never the header or the only column', () => {
  const { addColumnLeft, addRowAbove, removeColumn, removeRow } = tableActions
  expect(edit('|a|b|\n|-|-:|\n|c|^d|\n\nafter', addColumnLeft, 'x', addRowAbove, 'y')).toBe(
    '| a   |     |   b |\n| --- | --- | --: |\n|     | y«»    |     |\n| c   | x   |   d |\n\nafter',
  )
  expect(edit('|a|b|\n|-|-|\n|c|^d|\n\nafter', removeRow, removeRow, removeColumn, removeColumn)).toBe(
    '| «a»   |\n| --- |\n\nafter',
  )
})

test('a new table takes in neither neighbour', () => {
  expect(edit('be^fore\nafter', insertTable, 'a', nextCell)).toBe(
    'before\n\n| a   | «»    |\n| --- | --- |\n|     |     |\n\nafter',
  )
})
