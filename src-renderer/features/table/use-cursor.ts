import { reactive, watch } from 'vue'
import { isMac } from '../../ui/shortcuts'
import type { Line } from './lines'

export const HEADER = -1

export interface Cursor {
  /** An index of the lines, or `HEADER`. */
  row: number
  column: number
}

/** The active cell. It stays with its note when the rows change. */
export function useCursor(lines: () => Line[], columns: () => string[]): Cursor {
  const cursor = reactive({ row: 0, column: 0 })
  watch(lines, (now, before) => {
    if (cursor.row === HEADER) return
    const { key } = before[cursor.row] ?? {}
    const moved = cursor.row === 0 ? 0 : now.findIndex((line) => line.key === key)
    cursor.row = moved >= 0 ? moved : Math.min(cursor.row, now.length - 1)
  })
  watch(columns, (now, before) => {
    const moved = now.indexOf(before[cursor.column] ?? '')
    cursor.column = moved >= 0 ? moved : Math.min(cursor.column, now.length - 1)
  })
  return cursor
}

/** Where a key takes the cursor in a grid whose last cell is `last`. Undefined for a key that does not move it. */
export function movedBy(event: KeyboardEvent, { row, column }: Cursor, last: Cursor, page: number): Cursor | undefined {
  const far = isMac ? event.metaKey : event.ctrlKey
  const moves: Record<string, [row: number, column: number] | undefined> = {
    ArrowUp: [far ? 0 : row - 1, column],
    ArrowDown: [far ? last.row : row + 1, column],
    ArrowLeft: [row, far ? 0 : column - 1],
    ArrowRight: [row, far ? last.column : column + 1],
    PageUp: [Math.max(0, row - page), column],
    PageDown: [row + page, column],
    Home: [far ? 0 : row, 0],
    End: [far ? last.row : row, last.column],
  }
  const to = event.altKey ? undefined : moves[event.key]
  return to && { row: Math.max(HEADER, Math.min(last.row, to[0])), column: Math.max(0, Math.min(last.column, to[1])) }
}
