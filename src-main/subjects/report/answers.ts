import { PkError } from '../../base/errors'
import { findClient } from '../sessions/live/owner'
import { currentSession } from '../sessions/live/session-files'
import { sessionOf } from '../sessions/live/session-of'
import { updateSessionFile } from '../sessions/live/update'
import { estimateTokens, recordEvents, type RuleEvent } from './events'

const LOCK_WAIT_MS = 500

/** Counts what a reading tool answered. The agent asked for it, so its tokens are charged to no rule. */
export function recordAnswer(root: string, session: string, now: Date, text: string, delivered: string[]): void {
  recordEvents(root, session, now, [
    ...[...new Set(delivered)].map((rule): RuleEvent => ({ outcome: 'shown', rule, why: 'tool', moment: 'asked' })),
    { outcome: 'shown', rule: null, why: 'tool', tokens: estimateTokens(text) },
  ])
}

/**
 * The same for a command that an agent ran, if its session is open and beyond doubt. Hooks may still give these notes,
 * since a command's output can be cut or piped away.
 */
export async function recordCommandAnswer(root: string, now: Date, text: string, delivered: string[]): Promise<void> {
  try {
    const session = currentSession({ root }, { owner: findClient()?.owner })
    if (!session || sessionOf(session, now).state === 'abandoned') return
    await updateSessionFile(root, session.id, { delivered }, { now, waitMs: LOCK_WAIT_MS })
    recordAnswer(root, session.id, now, text, delivered)
  } catch (error) {
    // The agent has its answer, which a record that cannot be kept must not turn into a failure.
    if (!(error instanceof PkError)) throw error
  }
}
