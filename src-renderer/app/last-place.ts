import { AFTER_CRASH } from '../../src-main/studio/contract'
import { VIEW_IDS, type ViewId } from './feature'

/** The editor's note is no part of it: the tabs remember that. */
export interface LastPlace {
  view: ViewId
  selectedId?: string
}

const keyOf = (projectId: string): string => `pk.place.${projectId}`

// The view that brought the page down would do so again, and again.
const hasCrashed = location.hash === AFTER_CRASH
if (hasCrashed) history.replaceState(null, '', location.pathname)

/** A browser tab that reloads returns to its own place, wherever another tab has gone since. */
export function lastPlace(projectId: string): LastPlace | undefined {
  if (hasCrashed) return undefined
  const stored = new URLSearchParams(
    sessionStorage.getItem(keyOf(projectId)) ?? localStorage.getItem(keyOf(projectId)) ?? '',
  )
  const view = VIEW_IDS.find((id) => id === stored.get('view'))
  return view && { view, selectedId: stored.get('selected') || undefined }
}

export function rememberPlace(projectId: string, { view, selectedId = '' }: LastPlace): void {
  const stored = new URLSearchParams({ view, selected: selectedId }).toString()
  for (const storage of [sessionStorage, localStorage]) storage.setItem(keyOf(projectId), stored)
}
