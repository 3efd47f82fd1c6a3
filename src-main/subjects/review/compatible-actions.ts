import type { ReviewAction } from './review-action'

/**
 * Those of `actions` that one change can hold. A note can be in several of them, as when three notes repeat each other.
 * Each note gets one action. Giving way to another note, as its duplicate or predecessor, wins over other actions.
 * No note both gives way and takes another's place.
 */
export function compatibleActions(actions: ReviewAction[]): ReviewAction[] {
  const decided = new Map<string, ReviewAction>()
  const kept = new Set<string>()
  for (const action of actions) {
    const { id, other } = action
    if (other === undefined || decided.has(id) || decided.has(other) || kept.has(id)) continue
    decided.set(id, action)
    kept.add(other)
  }
  for (const action of actions) {
    if (action.other === undefined && !decided.has(action.id)) decided.set(action.id, action)
  }
  return [...decided.values()]
}
