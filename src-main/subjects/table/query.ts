import type { Language } from '../../base/language'
import type { Note } from '../../notes/note'
import { cellOf, itemsOf } from './cells'
import type { Column, Columns } from './columns'
import { takesValue, type Filter, type Query, type SortKey } from './view'

export interface Group {
  /** Null holds the notes that have no value, and all notes when nothing is grouped. */
  value: string | null
  notes: Note[]
}

type Read = (note: Note, column: Column) => string[]
type Compare = (a: string, b: string) => number

const BY_TITLE: SortKey = { field: 'title' }
const NUMBER = /^-?\d+(?:\.\d+)?$/

/** The notes that a query matches, in its order. A note is in the group of each item of a list. */
export function runQuery(notes: Note[], columns: Columns, query: Query, language: Language): Group[] {
  const read: Read = (note, column) => itemsOf(cellOf(note, column, columns))
  const collator = new Intl.Collator(language, { numeric: true })
  const orderOf = ({ values }: Column): Compare => comparing(collator, values)
  const tests = query.filters.map((filter) => testOf(filter, columns.get(filter.field), comparing(collator), read))
  const searched = ['title', 'id', ...query.columns].map((name) => columns.get(name))
  const matching = notes.filter((note) => tests.every((test) => test(note)))
  const found = withWords(matching, searched, query.search, read)

  const keys = [...query.sort, BY_TITLE].map(({ field, descending }) => {
    const column = columns.get(field)
    return { column, compare: orderOf(column), sign: descending ? -1 : 1 }
  })
  const sorted = found
    .map((note) => ({ note, texts: keys.map(({ column }) => read(note, column).join(', ')) }))
    .sort((a, b) => {
      for (const [n, { compare, sign }] of keys.entries()) {
        const order = emptyLast(a.texts[n], b.texts[n], compare, sign)
        if (order) return order
      }
      return 0
    })
    .map(({ note }) => note)

  if (query.group === null) return [{ value: null, notes: sorted }]
  const column = columns.get(query.group)
  const compare = orderOf(column)
  const sign = query.sort.find(({ field }) => field === query.group)?.descending ? -1 : 1
  return grouped(sorted, column, read).sort((a, b) => emptyLast(a.value, b.value, compare, sign))
}

/** Choices keep the order in which the schema lists them. A collator alone would misplace `-2` and `0.25`. */
function comparing(collator: Intl.Collator, choices: readonly string[] = []): Compare {
  const rank = (text: string): number => (choices.includes(text) ? choices.indexOf(text) : choices.length)
  return (a, b) => {
    if (a === b) return 0
    const [aIsNumber, bIsNumber] = [NUMBER.test(a), NUMBER.test(b)]
    const byValue = aIsNumber && bIsNumber ? Number(a) - Number(b) : Number(bIsNumber) - Number(aIsNumber)
    return rank(a) - rank(b) || byValue || collator.compare(a, b)
  }
}

function emptyLast(a: string | null | undefined, b: string | null | undefined, compare: Compare, sign: number): number {
  return a && b ? sign * compare(a, b) : Number(!a) - Number(!b)
}

function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('ё', 'е').trim()
}

function testOf({ op, value = '' }: Filter, column: Column, compare: Compare, read: Read): (note: Note) => boolean {
  const wanted = fold(String(value))
  // A filter that is still being written hides nothing.
  if (takesValue(op) && !wanted) return () => true
  const isEqual = (item: string): boolean =>
    column.kind === 'number' ? Number(item) === Number(wanted) : fold(item) === wanted
  const holds = (item: string): boolean => fold(item).includes(wanted)
  const isComparable = (item: string): boolean => NUMBER.test(item) || !NUMBER.test(wanted) || column.kind === 'date'
  const side = (item: string): number => {
    if (!isComparable(item)) return 0
    return column.kind === 'date' ? item.slice(0, wanted.length).localeCompare(wanted) : compare(fold(item), wanted)
  }
  const test = {
    is: (items: string[]) => items.some(isEqual),
    'is-not': (items: string[]) => !items.some(isEqual),
    contains: (items: string[]) => items.some(holds),
    lacks: (items: string[]) => !items.some(holds),
    above: (items: string[]) => items.some((item) => side(item) > 0),
    below: (items: string[]) => items.some((item) => side(item) < 0),
    empty: (items: string[]) => items.length === 0,
    'not-empty': (items: string[]) => items.length > 0,
  }[op]
  return (note) => test(read(note, column))
}

function withWords(notes: Note[], columns: Column[], search: string, read: Read): Note[] {
  const words = fold(search).split(/\s+/).filter(Boolean)
  if (words.length === 0) return notes
  return notes.filter((note) => {
    const text = fold(columns.map((column) => read(note, column).join(', ')).join('\n'))
    return words.every((word) => text.includes(word))
  })
}

function grouped(notes: Note[], column: Column, read: Read): Group[] {
  const groups = new Map<string | null, Group>()
  for (const note of notes) {
    const items = read(note, column)
    for (const value of items.length ? new Set(items) : [null]) {
      const group = groups.get(value) ?? { value, notes: [] }
      groups.set(value, group)
      group.notes.push(note)
    }
  }
  return [...groups.values()]
}
