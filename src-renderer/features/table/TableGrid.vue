<script setup lang="ts">
import { ArrowUpRight, Copy, Gavel, Pencil } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, onActivated, shallowReactive, useId, useTemplateRef, watch } from 'vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import type { TableOrder } from '../../../src-main/subjects/table/rows'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import { useOperation } from '../../app/use-operation'
import { engineText } from '../../ui/engine-text/engine-text'
import type { MenuItem } from '../../ui/menu'
import { isMac, matchesShortcut } from '../../ui/shortcuts'
import UiMenu from '../../ui/UiMenu.vue'
import { noteMenu } from '../note-actions/actions'
import { columnMenu, cycleSort, widthOf } from './column-actions'
import ColumnHeading from './ColumnHeading.vue'
import { columnLabel } from './labels'
import { linesOf, pathsOf } from './lines'
import { t } from './messages'
import { copyCells, decide, editColumn } from './row-actions'
import SelectMark from './SelectMark.vue'
import { columnNamed, useTableStore } from './store'
import TableLine from './TableLine.vue'
import { HEADER, movedBy, useCursor } from './use-cursor'
import type { RowSelection } from './use-selection'

/** One tab stop. It draws only the rows on screen, and asks the engine for their cells. */
const { order, shown, known, listed, selection } = defineProps<{
  order: TableOrder
  shown: Column[]
  known: Column[]
  /** Each matching note once. */
  listed: string[]
  selection: RowSelection
}>()

const ROW = 28
const OVERSCAN = 4
const GUTTER = 32
/** Cells are fetched in whole pages, with one to spare on each side. */
const PAGE = 60

const id = useId()
const table = useTableStore()
const navigation = useNavigationStore()
const outline = useOutlineStore()
const scroller = useTemplateRef('scroller')
const closed = shallowReactive(new Set<string>())
const lines = computed(() => linesOf(order, closed))
const cursor = useCursor(
  () => lines.value,
  () => table.view.columns,
)
const line = computed(() => lines.value[cursor.row])
const column = computed(() => shown[cursor.column])
/** Where a range that Shift extends began. */
let anchor = 0

const virtualizer = useVirtualizer(
  computed(() => ({
    count: lines.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW,
    overscan: OVERSCAN,
  })),
)
const onScreen = computed(() => virtualizer.value.getVirtualItems().map(({ index }) => index))
const firstPage = computed(() => Math.max(0, Math.floor((onScreen.value[0] ?? 0) / PAGE) - 1))
const lastPage = computed(() => Math.floor((onScreen.value.at(-1) ?? 0) / PAGE) + 1)
const cells = useOperation('tableRows', () => ({
  paths: [...lines.value.slice(firstPage.value * PAGE, (lastPage.value + 1) * PAGE), line.value].flatMap(
    (near) => near?.path ?? [],
  ),
  columns: table.view.columns,
}))
const rowsByPath = computed(() => new Map(cells.data.value?.rows.map((row) => [row.path, row])))
const height = computed(() => virtualizer.value.scrollRect?.height ?? 0)
const slots = computed(() => Math.ceil(height.value / ROW) + 2 * OVERSCAN + 2)
const drawn = computed(() => {
  // A row that scrolls in takes over the elements of one that left. The active one stays, for screen readers.
  const count = Math.max(slots.value, onScreen.value.length)
  const keys = new Map([[cursor.row, -1], ...onScreen.value.map((index) => [index, index % count] as const)])
  return [...keys]
    .sort(([a], [b]) => a - b)
    .flatMap(([index, key]) => {
      const at = lines.value[index]
      return at ? [{ key, index, line: at, row: rowsByPath.value.get(at.path ?? '') }] : []
    })
})
const widths = computed(() => [GUTTER, ...shown.map((each) => widthOf(table.view, each))])
const gridStyle = computed(() => ({
  '--columns': widths.value.map((width) => `${width}px`).join(' '),
  '--width': `${widths.value.reduce((sum, width) => sum + width)}px`,
}))
const grouping = computed(() => columnNamed(known, order.group ?? ''))
const stateOfAll = computed(() => selection.stateOf(listed))
const rowId = (row: number): string => `${id}-${row}-`
const cellId = (row: number, place: number): string => `${rowId(row)}${place}`
const activeId = computed(() => cellId(cursor.row, line.value && line.value.path === undefined ? 0 : cursor.column))
/** What an action is about: the selection if the active row is in it, and otherwise that row or group. */
const aimedAt = computed(() => {
  const own = line.value ? pathsOf(line.value) : []
  return selection.stateOf(own) === true ? selection.paths.value : own
})

const menu = computed((): MenuItem[] => {
  if (!column.value) return []
  if (!line.value) return columnMenu(column.value)
  const paths = aimedAt.value
  const note = paths.length === 1 ? outline.byPath.get(paths[0] ?? '') : undefined
  const edit = { label: t('editField', { field: columnLabel(column.value) }), icon: Pencil, shortcut: 'F2' }
  const decisions = note ? noteMenu(note) : [{ label: t('decide'), icon: Gavel, run: () => decide(paths) }]
  return [
    { label: t('open'), icon: ArrowUpRight, shortcut: 'Mod+Enter', disabled: !line.value.path, run: open },
    { ...edit, run: startEdit },
    { label: t('copy'), icon: Copy, shortcut: 'Mod+C', run: copy },
    ...(decisions.length ? ['separator' as const, ...decisions] : []),
  ]
})

function open(): void {
  if (line.value?.path) navigation.openNote(line.value.path)
}

function startEdit(): void {
  if (line.value && column.value) void editColumn(column.value, aimedAt.value)
}

function copy(): void {
  if (selection.paths.value.length) void copyCells(selection.paths.value, table.view.columns, true)
  else if (line.value?.path === undefined) void copyCells(line.value?.paths ?? listed, table.view.columns, true)
  else if (column.value) void copyCells([line.value.path], [column.value.name], false)
}

function activate(further = false): void {
  if (!line.value) return column.value && cycleSort(column.value, further)
  if (line.value.path !== undefined) startEdit()
  else if (!closed.delete(line.value.key)) closed.add(line.value.key)
}

function toggleRow(): void {
  selection.toggle(line.value ? pathsOf(line.value) : listed)
  anchor = cursor.row
}

function moveTo(row: number, place = cursor.column, extend = false): void {
  Object.assign(cursor, { row, column: place })
  if (!extend) anchor = row
  else {
    const range = lines.value.slice(Math.max(0, Math.min(anchor, row)), Math.max(anchor, row) + 1)
    selection.set(range.flatMap(({ path }) => path ?? []))
  }
}

function pointAt(row: number, place: number, { button, shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  moveTo(row, place, shiftKey)
  if (button === 0 && (isMac ? metaKey : ctrlKey)) toggleRow()
}

function clickMark(row: number, { shiftKey }: MouseEvent): void {
  moveTo(row, cursor.column, shiftKey)
  if (!shiftKey) toggleRow()
}

function clickHeading(place: number, { shiftKey }: MouseEvent): void {
  moveTo(HEADER, place)
  activate(shiftKey)
}

/** The browser would open it in the middle of the grid, which has the focus. */
function openMenu(): void {
  const cell = document.getElementById(activeId.value)
  cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  const { left: clientX, bottom: clientY } = cell?.getBoundingClientRect() ?? {}
  cell?.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true, clientX, clientY }))
}

const KEYS: Record<string, () => void> = {
  'Mod+Enter': open,
  Enter: () => activate(),
  'Shift+Enter': () => activate(true),
  F2: startEdit,
  'Shift+F10': openMenu,
  Space: toggleRow,
  'Mod+A': () => selection.set(listed),
  'Mod+C': copy,
}

async function onKey(event: KeyboardEvent): Promise<void> {
  const page = Math.max(1, Math.floor((scroller.value?.clientHeight ?? 0) / ROW) - 2)
  const to = movedBy(event, cursor, { row: lines.value.length - 1, column: shown.length - 1 }, page)
  const action = Object.entries(KEYS).find(([shortcut]) => matchesShortcut(event, shortcut))?.[1]
  if (to) moveTo(to.row, to.column, event.shiftKey)
  else if (action) action()
  else if (event.key === 'Escape' && selection.paths.value.length) selection.set([])
  else return
  event.preventDefault()
  await nextTick()
  if (to) document.getElementById(activeId.value)?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

// Another question starts at its first answer.
watch(
  () => JSON.stringify([table.view.search, table.view.filters, table.view.sort, table.view.group]),
  () => {
    moveTo(Math.min(cursor.row, 0))
    scroller.value?.scrollTo({ top: 0 })
  },
)
// A hidden view is taken out of the document, which resets its scroll position without an event.
onActivated(() => scroller.value?.scrollTo({ top: virtualizer.value.scrollOffset ?? 0 }))

defineExpose({ focus: (): void => scroller.value?.focus() })
</script>

<template>
  <div class="frame">
    <p v-if="cells.error.value" class="failure" role="alert">{{ engineText(cells.error.value) }}</p>
    <UiMenu context :items="menu">
      <div class="frame">
        <div
          ref="scroller"
          class="grid"
          role="grid"
          tabindex="0"
          aria-multiselectable="true"
          :aria-label="table.saved?.title ?? t('allNotes')"
          :aria-rowcount="lines.length + 1"
          :aria-colcount="shown.length"
          :aria-activedescendant="activeId"
          :style="gridStyle"
          @keydown.self="onKey"
        >
          <div class="head" role="rowgroup">
            <div class="line" role="row" aria-rowindex="1">
              <SelectMark :state="stateOfAll" @toggle="selection.toggle(listed)" />
              <ColumnHeading
                v-for="(each, place) in shown"
                :id="cellId(HEADER, place)"
                :key="each.name"
                class="cell"
                :class="{ active: cellId(HEADER, place) === activeId }"
                :column="each"
                @click="clickHeading(place, $event)"
                @contextmenu="moveTo(HEADER, place)"
              />
            </div>
          </div>
          <div class="body" role="rowgroup" :style="{ height: `${lines.length * ROW}px` }">
            <TableLine
              v-for="{ key, index, line: at, row } in drawn"
              :key
              class="line"
              :line="at"
              :row
              :shown
              :grouping
              :selection
              :id-prefix="rowId(index)"
              :active="index === cursor.row ? cursor.column : undefined"
              :aria-rowindex="index + 2"
              :style="`top: ${index * ROW}px`"
              @mark="clickMark(index, $event)"
              @point="(place, event) => pointAt(index, place, event)"
              @activate="activate()"
              @open="navigation.openNote"
            />
          </div>
        </div>
      </div>
    </UiMenu>
  </div>
</template>

<style scoped>
.frame {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.failure {
  padding: var(--space-2) var(--space-3);
  background: var(--danger-surface);
  color: var(--danger);
}

.grid {
  flex: 1;
  overflow: auto;
  outline: 0;
  contain: strict;
  user-select: none;
  scroll-padding: var(--row) 0 0 32px;
}

.head,
.body {
  min-width: var(--width);
}

.head {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--surface);
}

.body {
  position: relative;
}

.line {
  display: grid;
  grid-template-columns: var(--columns) 1fr;
  height: var(--row);
  border-bottom: 1px solid var(--border);
}

.head .line {
  border-color: var(--border-strong);
}

.grid :deep(.cell) {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  padding: 0 var(--space-2);
}

.grid:focus :deep(.active) {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
</style>
