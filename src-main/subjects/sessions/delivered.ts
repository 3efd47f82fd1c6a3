import type { Context } from '../define'
import { hasHooks, withGiven } from './live/hook-state'
import { findClient } from './live/owner'
import type { SessionFile } from './live/session-file'
import { findSessionFile } from './live/session-files'
import { updateSessionFile } from './live/update'

const LOCK_WAIT_MS = 500

export async function sessionDelivered(
  { project: { root }, actor, now }: Context,
  { id, delivered, owner, mayOpen }: { id: string; delivered: string[]; owner?: number; mayOpen: boolean },
): Promise<{ saved: boolean }> {
  const exists = !!findSessionFile(root, id)
  if (!exists && !mayOpen) return { saved: false }
  const opening = !exists && { owner: findClient(owner)?.owner, agent: actor.name }
  // Hooks must not repeat these notes. A call does not say whether a subagent made it, so it counts as the main agent's.
  const amend = (kept: SessionFile): SessionFile => (hasHooks(kept) ? withGiven(kept, delivered) : kept)
  await updateSessionFile(root, id, { delivered, ...opening }, { now, waitMs: LOCK_WAIT_MS, amend })
  return { saved: true }
}
