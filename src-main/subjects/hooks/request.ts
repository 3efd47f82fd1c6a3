import { maskedExcerpt } from '../../base/secrets/secrets'
import { excerpt } from '../../base/text/excerpt'
import { hookStateOf, withHookState, type HookState } from '../sessions/live/hook-state'
import { requestAfter, withoutLikelySecrets } from './kept-request'
import type { HookSession } from './session'

const KEPT_LENGTH = 200

/** Begins a turn, and keeps a masked excerpt of its prompt in the local session file. */
export async function notePrompt(
  session: HookSession,
  prompt: string,
  now: Date,
  change: Partial<HookState> = {},
): Promise<void> {
  const kept = excerpt(withoutLikelySecrets(await maskedExcerpt(prompt, 2 * KEPT_LENGTH)), KEPT_LENGTH)
  await session.update({}, (sessionFile) => {
    const begun = withHookState(sessionFile, { turnStarted: now.getTime(), delegations: [], ...change })
    const next =
      sessionFile.request?.raw !== false && kept ? requestAfter(kept, hookStateOf(sessionFile).opening) : undefined
    if (!next) return begun
    return withHookState({ ...begun, request: { text: next.text, raw: true } }, { opening: next.opening })
  })
}
