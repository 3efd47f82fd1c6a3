import { computed, onScopeDispose, shallowReactive } from 'vue'

const dialogs = shallowReactive(new Set<() => boolean>())

/** How many dialogs stand over the page. */
export const openDialogs = computed(() => [...dialogs].filter((isOpen) => isOpen()).length)

export function countAsDialog(isOpen: () => boolean): void {
  dialogs.add(isOpen)
  onScopeDispose(() => dialogs.delete(isOpen))
}
