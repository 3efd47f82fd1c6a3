import { PkError } from '../../base/errors'
import type { ClientId } from '../../clients/clients'
import { givenTo, hookStateOf, withGiven, type HookState } from '../sessions/live/hook-state'
import { findClient, type ClientProcess } from '../sessions/live/owner'
import type { SessionFile } from '../sessions/live/session-file'
import { findSessionFile, sessionIdOf } from '../sessions/live/session-files'
import { updateSessionFile, type SessionUpdate } from '../sessions/live/update'

export interface HookCall {
  client: ClientId
  id?: string
  subagent?: string
}

/** Text for the agent. `keys` name what it holds, and `delivered` are the notes among them. */
export interface Delivery {
  text: string
  keys: string[]
  delivered: string[]
}

const LOCK_WAIT_MS = 400

/** One hook's view of its session. A session file that is locked, damaged or unwritable never keeps a note from the agent. */
export class HookSession {
  readonly id: string
  readonly host: ClientProcess | undefined = findClient()
  sessionFile: SessionFile | undefined
  /** Set once an update has failed, so that the hook does not wait for the lock again. */
  unsaved = false

  constructor(
    private readonly root: string,
    private readonly call: HookCall,
    private readonly now: Date,
  ) {
    const { client, id: sentId } = call
    this.id =
      sessionIdOf(root, { via: 'hook', client, sentId, owner: this.host?.owner }) ??
      `${client}-${now.getTime().toString(36)}`
    try {
      this.sessionFile = findSessionFile(root, this.id)
    } catch (error) {
      if (!(error instanceof PkError)) throw error
    }
  }

  get state(): HookState {
    return hookStateOf(this.sessionFile)
  }

  /** The keys of what this agent or subagent has in its context. */
  get given(): string[] {
    return givenTo(this.sessionFile, this.call.subagent)
  }

  /** `amend` runs under the lock, so that of two hooks for one event, the second sees what the first did. */
  async update(update: SessionUpdate, amend?: (sessionFile: SessionFile) => SessionFile): Promise<void> {
    if (this.unsaved) return
    const whole = { owner: this.host?.owner, agent: this.call.client, ...update }
    try {
      this.sessionFile = await updateSessionFile(this.root, this.id, whole, {
        now: this.now,
        waitMs: LOCK_WAIT_MS,
        amend,
      })
    } catch (error) {
      if (!(error instanceof PkError)) throw error
      this.unsaved = true
    }
  }

  /** Records the deliveries, and joins the texts of those that no other hook has made meanwhile. */
  async deliver(deliveries: Delivery[]): Promise<string> {
    const { subagent } = this.call
    let fresh = deliveries.filter(({ keys }) => keys.length > 0)
    if (fresh.length === 0) return ''
    await this.update({ delivered: fresh.flatMap(({ delivered }) => delivered) }, (sessionFile) => {
      const given = givenTo(sessionFile, subagent)
      fresh = fresh.filter(({ keys }) => keys.some((key) => !given.includes(key)))
      const added = fresh.flatMap(({ keys }) => keys)
      return withGiven(sessionFile, added, subagent)
    })
    return fresh.flatMap(({ text }) => text.trim() || []).join('\n\n')
  }
}
