import { setImmediate as nextTurn } from 'node:timers/promises'
import { toFailure } from '../../../base/errors'
import { newSessionId, suppliedId } from '../../recording/session-identity'
import { findClient } from './owner'
import { requireSessionId, sessionIdOf } from './session-files'

/** Runs an operation. The face supplies it, since a subject does not import dispatch. */
type Call = (name: 'sessionStart' | 'sessionDelivered', input: object) => Promise<unknown>

/** The sessions of a server that one client keeps running: which one a call is in, and when one is opened. */
export class ServerSession {
  private readonly startedAt = new Date()
  private readonly client = findClient()
  private readonly ended = new Set<string>()
  private lastId: string | undefined
  private saving: Promise<unknown> = Promise.resolve()

  /** For an unknown client, the server's parent stands in, so that a killed session is known to be over. */
  private readonly ownerPid = this.client || process.env.PK_OWNER_PID === '0' ? undefined : process.ppid

  idFor(root: string, stated: string | undefined, meta: Record<string, unknown> | undefined): string {
    const { startedAt, lastId } = this
    const given = suppliedId(stated)
    const now = new Date()
    const facts = { statedId: given && requireSessionId(given), owner: this.client?.owner, env: process.env, meta }
    this.lastId = sessionIdOf(root, { via: 'server', ...facts, startedAt, now, lastId }) ?? newSessionId('', now)
    return this.lastId
  }

  /** A recognised process outranks the name in the handshake, which would rename the agent that hooks recorded. */
  agentName(announced: string | undefined): string | undefined {
    return this.client?.name ?? announced?.replace(/\s+/g, ' ').slice(0, 40)
  }

  /** Starts the session before `operation` runs: without hooks, nothing else opens it or recovers abandoned ones. */
  async write<Result>(
    call: Call,
    id: string,
    operation: string,
    run: (input: { owner: number | undefined }) => Promise<Result>,
  ): Promise<Result> {
    await call('sessionStart', { id, owner: this.ownerPid })
    const result = await run({ owner: this.ownerPid })
    if (operation === 'sessionEnd') this.ended.add(id)
    return result
  }

  /** Saves after the answer has been sent, so that it does not wait for the disk. Await `saved` before the next call. */
  keepDelivered(call: Call, id: string, delivered: string[]): void {
    if (delivered.length === 0) return
    // Reading after the end must not reopen the session, which would then look unfinished.
    this.saving = nextTurn()
      .then(() => call('sessionDelivered', { id, delivered, owner: this.ownerPid, mayOpen: !this.ended.has(id) }))
      .catch((error: unknown) => process.stderr.write(`pk: ${toFailure(error).message}\n`))
  }

  /** Never rejects. */
  async saved(): Promise<void> {
    await this.saving
  }
}
