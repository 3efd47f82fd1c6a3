import { nextTick, watch, type Ref } from 'vue'

/** A row that is pinned or dropped is drawn anew in its other place. The focus goes with it, to the same button. */
export function useMarkFocus(root: Readonly<Ref<HTMLElement | null>>, answer: Readonly<Ref<unknown>>): void {
  watch(answer, async () => {
    const focused = document.activeElement
    const row = focused?.closest<HTMLElement>('[data-id]')
    if (!(focused instanceof HTMLElement) || !row || !root.value?.contains(row)) return
    // A pointer's user goes on where they are, and a keyboard's has to see where the focus went.
    const preventScroll = !focused.matches(':focus-visible')
    const selector = `[data-id="${CSS.escape(row.dataset.id ?? '')}"] [data-mark="${focused.dataset.mark ?? 'pin'}"]`
    await nextTick()
    if (document.activeElement !== document.body) return
    const successor =
      root.value.querySelector<HTMLElement>(selector) ?? root.value.querySelector<HTMLElement>('.body button')
    successor?.focus({ preventScroll })
  })
}
