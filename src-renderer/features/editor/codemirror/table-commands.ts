import { isolateHistory } from '@codemirror/commands'
import { ensureSyntaxTree, syntaxTree } from '@codemirror/language'
import {
  StateField,
  type ChangeSpec,
  type EditorState,
  type StateCommand,
  type TransactionSpec,
} from '@codemirror/state'
import { bodyStart } from '../../../app/documents/note-parts'
import type { SyntaxNode } from './links'
import {
  alignedLines,
  readAlignments,
  splitRow,
  withColumn,
  withoutColumn,
  withoutRow,
  withRow,
  type Cell,
  type Grid,
} from './table-text'

interface Stretch {
  from: number
  to: number
}

/** A table as it stands in the note, and the cell that a position is in. */
export interface Table extends Stretch {
  grid: Grid
  /** Each line, without the marks of a quote or list around the table. */
  lines: Stretch[]
  /** Those marks, for a new line. */
  prefix: string
  /** By row, at their places in the note. */
  cells: Cell[][]
  row: number
  column: number
}

const PARSE_MS = 500
const LINE_NODES = new Set(['TableHeader', 'TableDelimiter', 'TableRow'])

export function tableNodeAt(state: EditorState, position: number): SyntaxNode | undefined {
  const line = state.doc.lineAt(position)
  const end = line.from + line.text.trimEnd().length
  // On a busy machine, parsing can lag behind a key.
  const tree = (line.text.includes('|') && ensureSyntaxTree(state, line.to, PARSE_MS)) || syntaxTree(state)
  for (let node: SyntaxNode | null = tree.resolveInner(end, -1); node; node = node.parent) {
    if (node.name === 'Table') return node
  }
  return undefined
}

export function tableAt(state: EditorState, position = state.selection.main.head): Table | undefined {
  const { doc } = state
  const node = tableNodeAt(state, position)
  const lines: Stretch[] = []
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (LINE_NODES.has(child.name)) lines.push({ from: child.from, to: doc.lineAt(child.from).to })
  }
  const [header, rule] = lines
  if (!header || !rule) return undefined
  const alignments = readAlignments(state.sliceDoc(rule.from, rule.to))
  const cells = lines.toSpliced(1, 1).map(({ from, to }) =>
    splitRow(state.sliceDoc(from, to), alignments.length).map((cell) => ({
      text: cell.text,
      from: from + cell.from,
      to: from + cell.to,
    })),
  )
  const row = Math.max(lines.findIndex(({ to }) => position <= to) - 1, 0)
  // The cursor is in a cell from the bar before it.
  const column = (cells[row] ?? []).findLastIndex(({ from }) => !state.sliceDoc(position, from).includes('|'))
  return {
    from: header.from,
    to: lines.at(-1)?.to ?? rule.to,
    grid: { alignments, rows: cells.map((inRow) => inRow.map(({ text }) => text)) },
    lines,
    prefix: state.sliceDoc(doc.lineAt(rule.from).from, rule.from),
    cells,
    row,
    column: Math.min(Math.max(column, 0), alignments.length - 1),
  }
}

/** Whether the table under the cursor was typed in since the cursor entered it. Only then do Tab and Enter align it. */
export const tableEdited = StateField.define<boolean>({
  create: () => false,
  update(wasEdited, change) {
    const isTyped = change.isUserEvent('input') || change.isUserEvent('delete')
    // Undo, or a version from the disk.
    if (change.docChanged && !isTyped) return false
    if (!change.docChanged && (!wasEdited || !change.selection)) return wasEdited
    const { startState, state } = change
    const table = tableNodeAt(state, state.selection.main.head)
    if (!table) return false
    if (!change.docChanged) return tableNodeAt(startState, startState.selection.main.head)?.from === table.from
    let isTouched = false
    change.changes.iterChangedRanges((_, __, from, to) => (isTouched ||= to > table.from && from <= table.to))
    return isTouched
  },
})

const selecting = ({ from, to }: Stretch): TransactionSpec => ({
  selection: { anchor: from, head: to },
  scrollIntoView: true,
})

/** Writes `grid` over the table, line by line, and selects one of its cells. */
function rewriting(state: EditorState, table: Table, grid: Grid, row: number, column: number): TransactionSpec {
  const { lines, prefix } = table
  const written = alignedLines(grid)
  const specs: ChangeSpec[] = lines.flatMap(({ from, to }, index) => {
    const insert = written[index]
    return insert === undefined || insert === state.sliceDoc(from, to) ? [] : { from, to, insert }
  })
  const added = written.slice(lines.length).map((line) => `\n${prefix}${line}`)
  specs.push({ from: lines[written.length - 1]?.to ?? table.to, to: table.to, insert: added.join('') })
  const changes = state.changes(specs)

  const lastRow = Math.min(row, grid.rows.length - 1)
  const index = lastRow === 0 ? 0 : lastRow + 1
  const text = written[index] ?? ''
  const start = changes.apply(state.doc).line(state.doc.lineAt(table.from).number + index).to - text.length
  const columns = grid.alignments.length
  const cell = splitRow(text, columns).at(Math.min(column, columns - 1)) ?? { from: 0, to: 0 }
  return {
    changes,
    ...selecting({ from: start + cell.from, to: start + cell.to }),
    userEvent: 'input.table',
    annotations: isolateHistory.of('full'),
  }
}

function onTable(plan: (table: Table, state: EditorState) => TransactionSpec | undefined): StateCommand {
  return ({ state, dispatch }) => {
    const table = state.readOnly || state.selection.ranges.length > 1 ? undefined : tableAt(state)
    const spec = table && plan(table, state)
    if (spec) dispatch(state.update(spec))
    return spec !== undefined
  }
}

/** A selection of several lines is indented or replaced as anywhere else. */
function onCell(plan: Parameters<typeof onTable>[0]): StateCommand {
  return onTable((table, state) => {
    const { from, to } = state.selection.main
    return to <= state.doc.lineAt(from).to ? plan(table, state) : undefined
  })
}

/** Beyond the last row it adds one. */
function movingTo(state: EditorState, table: Table, row: number, column: number): TransactionSpec {
  const cells = table.cells[row]
  if (!cells) return rewriting(state, table, withRow(table.grid, row), row, column)
  if (state.field(tableEdited)) return rewriting(state, table, table.grid, row, column)
  return selecting(cells[column] ?? cells.at(-1) ?? table)
}

export const nextCell: StateCommand = onCell((table, state) => {
  const { row, column, grid, cells } = table
  const count = state.field(tableEdited) ? Infinity : (cells[row]?.length ?? 0)
  const isLast = column + 1 >= Math.min(count, grid.alignments.length)
  return isLast ? movingTo(state, table, row + 1, 0) : movingTo(state, table, row, column + 1)
})

export const previousCell: StateCommand = onCell((table, state) => {
  const { row, column, grid } = table
  return column === 0 && row > 0
    ? movingTo(state, table, row - 1, grid.alignments.length - 1)
    : movingTo(state, table, row, Math.max(column - 1, 0))
})

/** On an empty last row it takes that row away and leaves the table, as Enter leaves a list. */
export const cellBelow: StateCommand = onCell((table, state) => {
  const { row, column, grid, lines, prefix } = table
  const { empty, head } = state.selection.main
  if (empty && head <= table.from) return undefined
  const isSpare = row > 0 && row === grid.rows.length - 1 && grid.rows[row]?.every((text) => text === '')
  if (!isSpare) return movingTo(state, table, row + 1, column)
  const from = lines.at(-2)?.to ?? table.to
  const insert = `\n${prefix.trimEnd()}\n${prefix}`
  const end = from + insert.length
  return { changes: { from, to: table.to, insert }, ...selecting({ from: end, to: end }), userEvent: 'input.table' }
})

function reshaping(change: (table: Table) => [grid: Grid, row: number, column: number] | false): StateCommand {
  return onTable((table, state) => {
    const changed = change(table)
    return changed ? rewriting(state, table, ...changed) : undefined
  })
}

export const tableActions = {
  addRowAbove: reshaping(({ grid, row, column }) => row > 0 && [withRow(grid, row), row, column]),
  addRowBelow: reshaping(({ grid, row, column }) => [withRow(grid, row + 1), row + 1, column]),
  removeRow: reshaping(({ grid, row, column }) => row > 0 && [withoutRow(grid, row), row, column]),
  addColumnLeft: reshaping(({ grid, row, column }) => [withColumn(grid, column), row, column]),
  addColumnRight: reshaping(({ grid, row, column }) => [withColumn(grid, column + 1), row, column + 1]),
  removeColumn: reshaping(
    ({ grid, row, column }) => grid.alignments.length > 1 && [withoutColumn(grid, column), row, column],
  ),
  alignTable: reshaping(({ grid, row, column }) => [grid, row, column]),
} satisfies Record<string, StateCommand>

export type TableAction = keyof typeof tableActions

/** Below the cursor's line, with the blank lines that keep its neighbours out of it. */
export const insertTable: StateCommand = ({ state, dispatch }) => {
  const { doc, selection, readOnly } = state
  if (readOnly) return false
  const line = doc.lineAt(Math.max(selection.main.head, bodyStart(doc.toString())))
  const hasText = (number: number): boolean => number > 0 && number <= doc.lines && doc.line(number).text.trim() !== ''
  const before = line.text ? '\n\n' : hasText(line.number - 1) ? '\n' : ''
  const table = alignedLines({ alignments: [undefined, undefined], rows: [[], []] }).join('\n')
  const insert = before + table + (hasText(line.number + 1) ? '\n' : '')
  const first = line.to + before.length + 2
  dispatch(
    state.update({
      changes: { from: line.to, insert },
      ...selecting({ from: first, to: first }),
      userEvent: 'input.table',
    }),
  )
  return true
}
