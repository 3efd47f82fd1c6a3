import { h, shallowRef } from 'vue'
import type { Component, VNode } from 'vue'

const shown = shallowRef<{ dialog: VNode; close: () => void }>()
let lastKey = 0

/** Shows a dialog from outside any template, in place of the one before. Resolves when the dialog emits `close`. */
export async function showDialog(loading: Promise<{ default: Component }>, props: object = {}): Promise<void> {
  // Keys that are meant for the dialog must not reach the open note while it loads.
  const ignoreKey = (event: Event): void => {
    event.preventDefault()
    event.stopPropagation()
  }
  addEventListener('keydown', ignoreKey, true)
  const { default: component } = await loading.finally(() => removeEventListener('keydown', ignoreKey, true))
  shown.value?.close()
  return new Promise((resolve) => {
    const close = (): void => {
      if (shown.value?.close === close) shown.value = undefined
      resolve()
    }
    shown.value = { dialog: h(component, { ...props, key: ++lastKey, onClose: close }), close }
  })
}

export function ShownDialog(): VNode | undefined {
  return shown.value?.dialog
}
