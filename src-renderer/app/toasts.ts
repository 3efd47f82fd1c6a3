import { shallowRef } from 'vue'
import type { Result } from '../../src-main/base/errors'
import { engineText } from '../ui/engine-text/engine-text'

export interface Toast {
  id: number
  message: string
  /** An error stays until it is dismissed. */
  tone?: 'info' | 'success' | 'error'
  action?: { label: string; run: () => unknown }
}

const MAX_AT_ONCE = 4
let lastId = 0

export const toasts = shallowRef<Toast[]>([])

/** Returns the toast's id. */
export function showToast(message: string, options: Pick<Toast, 'tone' | 'action'> = {}): number {
  const others = toasts.value.filter((toast) => toast.message !== message)
  toasts.value = [...others, { id: ++lastId, message, ...options }].slice(-MAX_AT_ONCE)
  return lastId
}

export function dismissToast(id: number): void {
  toasts.value = toasts.value.filter((toast) => toast.id !== id)
}

/** Tells the user of a failure that has no place of its own on the page. */
export function succeeded<T>(result: Result<T>): result is { ok: true; value: T } {
  if (!result.ok) showToast(engineText(result.error), { tone: 'error' })
  return result.ok
}
