import { computed, ref, shallowReactive, watch } from 'vue'
import type { ComputedRef, WritableComputedRef } from 'vue'
import type { Entry, Group, Row } from './entries'

export interface Selection {
  cursor: WritableComputedRef<number>
  current: ComputedRef<Row | undefined>
  /** Only entries that the filter lets through, so that nothing unseen is decided. */
  ticked: ComputedRef<Entry[]>
  isTicked: (row: Row) => boolean | 'mixed'
  tick: (entries: Entry[], on: boolean) => void
  toggle: (row: Row) => void
  clear: () => void
}

/** The cursor and the ticks, both held by key, so that items that come and go do not shift them. */
export function useSelection(groups: ComputedRef<Group[]>, rows: ComputedRef<Row[]>): Selection {
  const cursorKey = ref<string>()
  const ticks = shallowReactive(new Set<string>())
  const places = computed(() => new Map(rows.value.map(({ key }, index) => [key, index])))
  const cursor = computed({
    get: () => places.value.get(cursorKey.value ?? '') ?? 0,
    set: (index) => (cursorKey.value = rows.value[index]?.key),
  })

  // When the current row goes, the next item takes its place: never a heading, where a key would decide a whole group.
  watch(
    rows,
    (now, before = []) => {
      if (places.value.has(cursorKey.value ?? '')) return
      const was = before.findIndex(({ key }) => key === cursorKey.value)
      const nearest = was < 0 ? now : [...before.slice(was), ...before.slice(0, was).reverse(), ...now]
      cursorKey.value = nearest.find(({ key, entry }) => entry && places.value.has(key))?.key
    },
    { immediate: true },
  )

  const entriesIn = ({ entry, group }: Row): Entry[] => (entry ? [entry] : group.entries)

  function isTicked(row: Row): boolean | 'mixed' {
    if (ticks.size === 0) return false
    const entries = entriesIn(row)
    const count = entries.filter(({ key }) => ticks.has(key)).length
    return count === entries.length || (count > 0 && 'mixed')
  }

  function tick(entries: Entry[], on: boolean): void {
    for (const { key } of entries) ticks[on ? 'add' : 'delete'](key)
  }

  return {
    cursor,
    current: computed(() => rows.value[cursor.value]),
    ticked: computed(() =>
      ticks.size ? groups.value.flatMap(({ entries }) => entries.filter(({ key }) => ticks.has(key))) : [],
    ),
    isTicked,
    tick,
    toggle: (row) => tick(entriesIn(row), isTicked(row) !== true),
    clear: () => ticks.clear(),
  }
}
