import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  EyeOff,
  FoldHorizontal,
  ListFilter,
  Rows3,
  UnfoldHorizontal,
} from '@lucide/vue'
import type { Column } from '../../../src-main/subjects/table/columns'
import { COLUMN_WIDTH, type Filter, type View } from '../../../src-main/subjects/table/view'
import type { MenuItem } from '../../ui/menu'
import { choicesOf } from './labels'
import { t } from './messages'
import { useTableStore } from './store'

const WIDTH_STEP = 40

export function widthOf({ widths }: View, { name, kind }: Column): number {
  if (Object.hasOwn(widths, name)) return widths[name] ?? COLUMN_WIDTH.least
  if (name === 'title' || name === 'summary') return 320
  return ['enum', 'number', 'boolean', 'date'].includes(kind) ? 116 : kind === 'text' ? 140 : 240
}

export function resize({ name }: Column, width: number): void {
  const table = useTableStore()
  const within = Math.round(Math.min(COLUMN_WIDTH.most, Math.max(COLUMN_WIDTH.least, width)))
  table.change({ widths: { ...table.view.widths, [name]: within } })
}

/** Ascending, descending, then not at all. With `further`, the other sort keys stay. */
export function cycleSort({ name }: Column, further: boolean): void {
  const table = useTableStore()
  const sort = table.view.sort.filter(({ field }) => further || field === name)
  const at = sort.findIndex(({ field }) => field === name)
  const key = sort[at]
  if (!key) table.change({ sort: [...sort, { field: name }] })
  else table.change({ sort: key.descending ? sort.toSpliced(at, 1) : sort.with(at, { ...key, descending: true }) })
}

export function newFilter(column: Column): Filter {
  const isExact = choicesOf(column) ?? ['number', 'date'].includes(column.kind)
  return { field: column.name, op: isExact ? 'is' : 'contains', value: '' }
}

export function columnMenu(column: Column): MenuItem[] {
  const { view, change } = useTableStore()
  const { name } = column
  const at = view.columns.indexOf(name)
  const others = view.columns.toSpliced(at, 1)
  const moveTo = (place: number) => (): void => change({ columns: others.toSpliced(place, 0, name) })
  const widen = (by: number) => (): void => resize(column, widthOf(view, column) + by)
  const isGroup = view.group === name
  return [
    { label: t('ascending'), icon: ArrowUp, run: () => change({ sort: [{ field: name }] }) },
    { label: t('descending'), icon: ArrowDown, run: () => change({ sort: [{ field: name, descending: true }] }) },
    { label: t('filterBy'), icon: ListFilter, run: () => change({ filters: [...view.filters, newFilter(column)] }) },
    {
      label: t(isGroup ? 'noGroups' : 'groupByThis'),
      icon: Rows3,
      run: () => change({ group: isGroup ? null : name }),
    },
    'separator',
    { label: t('moveLeft'), icon: ArrowLeft, disabled: at === 0, run: moveTo(at - 1) },
    { label: t('moveRight'), icon: ArrowRight, disabled: at === others.length, run: moveTo(at + 1) },
    { label: t('wider'), icon: UnfoldHorizontal, run: widen(WIDTH_STEP) },
    { label: t('narrower'), icon: FoldHorizontal, run: widen(-WIDTH_STEP) },
    { label: t('hide'), icon: EyeOff, disabled: others.length === 0, run: () => change({ columns: others }) },
  ]
}
