import { compareIds, compareText } from '../../base/text/order'
import type { Note } from '../note'
import type { Vault } from './vault'

/** Must be the same function each time: it names its table. */
export type KeysOf = (note: Note) => string[]

/** Finds the notes that share a key, so that no rule compares every note with every other. */
export interface NoteGroups {
  /** The notes as saved. */
  readonly saved: readonly Note[]
  /** Sorted by id. */
  get(keysOf: KeysOf, key: string): readonly Note[]
}

export function compareNotes(a: Note, b: Note): number {
  return compareIds(a.id, b.id) || compareText(a.path, b.path)
}

/** Remembers an answer for as long as its argument lives. Notes and vaults never change in memory. */
export function remembered<Key extends object, Value extends object>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>()
  return (key) => {
    let value = values.get(key)
    if (value === undefined) values.set(key, (value = compute(key)))
    return value
  }
}

export const groupsOf = remembered((vault: Vault): NoteGroups => {
  const saved = vault.notes()
  const tableOf = remembered((keysOf: KeysOf) => {
    const table = new Map<string, Note[]>()
    for (const note of saved) {
      for (const key of keysOf(note)) {
        const group = table.get(key)
        if (!group) table.set(key, [note])
        else if (group.at(-1) !== note) group.push(note)
      }
    }
    for (const group of table.values()) if (group.length > 1) group.sort(compareNotes)
    return table
  })
  return { saved, get: (keysOf, key) => tableOf(keysOf).get(key) ?? [] }
})

/** The groups as they would be with this note in place of the one at its path. */
export function groupsWith(groups: NoteGroups, note: Note): NoteGroups {
  return {
    saved: groups.saved,
    get: (keysOf, key) => {
      const others = groups.get(keysOf, key).filter(({ path }) => path !== note.path)
      return keysOf(note).includes(key) ? others.toSpliced(indexAfter(others, note), 0, note) : others
    },
  }
}

/** Where the notes that sort after this one begin. */
export function indexAfter(group: readonly Note[], note: Note): number {
  let low = 0
  for (let high = group.length; low < high;) {
    const middle = (low + high) >> 1
    const other = group[middle] ?? note
    if (other === note || compareNotes(other, note) <= 0) low = middle + 1
    else high = middle
  }
  return low
}
