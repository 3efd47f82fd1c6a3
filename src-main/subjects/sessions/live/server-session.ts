import { setImmediate as nextTurn } from 'node:timers/promises'
import { toFailure } from '../../base/errors'
import { newSessionId, suppliedId } from '../../subjects/recording/session-identity'
import { sessionIdFrom, sessionOfCaller } from '../../subjects/sessions/live/caller'
import { hasHooks, withGiven } from '../../subjects/sessions/live/hook-state'
import { findClient } from '../../subjects/sessions/live/owner'
import type { SessionFile } from '../../subjects/sessions/live/session-file'
import { findSessionFile, requireSessionId } from '../../subjects/sessions/live/session-files'
import { updateSessionFile } from '../../subjects/sessions/live/update'

const LOCK_WAIT_MS = 500

/** Which session a call belongs to, and what that session has been given. */
export class ClientSession {
  private readonly startedAt = new Date()
  private readonly client = findClient()
  private readonly ended = new Set<string>()
  private lastId: string | undefined
  private saving: Promise<void> = Promise.resolve()

  /** For an unknown client, the server's parent stands in, so that a killed session is known to be over. */
  readonly ownerPid = this.client || process.env.PK_OWNER_PID === '0' ? undefined : process.ppid

  /** An id from the model outranks the one that Codex sends with each call. */
  idFor(root: string, stated: string | undefined, sent: unknown): string {
    const given = suppliedId(stated)
    const inherited = process.env.CLAUDE_CODE_SESSION_ID
    const caller = {
      owner: this.client?.owner,
      launchId: inherited ? sessionIdFrom('claude', inherited) : undefined,
      startedAt: this.startedAt,
      lastId: this.lastId,
    }
    const now = new Date()
    if (given) this.lastId = requireSessionId(given)
    else if (typeof sent === 'string' && sent) this.lastId = sessionIdFrom('codex', sent)
    else this.lastId = sessionOfCaller(root, caller, now) ?? newSessionId('', now)
    return this.lastId
  }

  /** Hooks name a known client, and this must not rename it. */
  agentName(announced: string | undefined): string | undefined {
    return this.client?.name ?? announced?.replace(/\s+/g, ' ').slice(0, 40)
  }

  markEnded(id: string): void {
    this.ended.add(id)
  }

  /** Writes once the answer has left, which need not wait for the disk. Wait for `saved` before the next call. */
  keepDelivered(root: string, id: string, delivered: string[], agent: string | undefined): void {
    this.saving = nextTurn().then(() => this.saveDelivered(root, id, delivered, agent))
  }

  /** Never rejects. */
  saved(): Promise<void> {
    return this.saving
  }

  private async saveDelivered(root: string, id: string, delivered: string[], agent: string | undefined): Promise<void> {
    try {
      const sessionFile = findSessionFile(root, id)
      // Reading after `record` must not reopen the session, which would then look unfinished.
      if (delivered.length === 0 || (!sessionFile && this.ended.has(id))) return
      const opening = !sessionFile && { owner: (this.client ?? findClient(this.ownerPid))?.owner, agent }
      // So that no hook repeats them. A call does not say whether a subagent made it, so it counts as the main agent's.
      const amend = (kept: SessionFile): SessionFile => (hasHooks(kept) ? withGiven(kept, delivered) : kept)
      await updateSessionFile(root, id, { delivered, ...opening }, { waitMs: LOCK_WAIT_MS, amend })
    } catch (error) {
      process.stderr.write(`pk: ${toFailure(error).message}\n`)
    }
  }
}
