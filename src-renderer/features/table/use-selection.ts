import { computed, shallowRef, type ComputedRef } from 'vue'

export interface RowSelection {
  /** In the table's order. A note that a filter hides is not among them, and so is never edited unseen. */
  paths: ComputedRef<string[]>
  has: (path: string) => boolean
  /** Whether all, some or none of these are selected. */
  stateOf: (paths: string[]) => boolean | 'mixed'
  set: (paths: Iterable<string>) => void
  toggle: (paths: string[]) => void
}

export function useSelection(listed: () => string[]): RowSelection {
  const chosen = shallowRef<ReadonlySet<string>>(new Set())
  const has = (path: string): boolean => chosen.value.has(path)

  function stateOf(paths: string[]): boolean | 'mixed' {
    if (chosen.value.size === 0 || !paths.some(has)) return false
    return paths.every(has) || 'mixed'
  }

  function toggle(paths: string[]): void {
    const next = new Set(chosen.value)
    const action = stateOf(paths) === true ? 'delete' : 'add'
    for (const path of paths) next[action](path)
    chosen.value = next
  }

  return {
    paths: computed(() => (chosen.value.size ? listed().filter(has) : [])),
    has,
    stateOf,
    set: (paths) => void (chosen.value = new Set(paths)),
    toggle,
  }
}
