import { PkError } from '../../base/errors'
import { unique } from '../../base/text/order'
import type { ClientId } from '../../clients/clients'
import { recordEvents, type RuleEvent } from '../report/events'
import {
  givenTo,
  hookStateOf,
  waitingFor,
  withGiven,
  withWaiting,
  type HookState,
  type Waiting,
} from '../sessions/live/hook-state'
import { findClient, type ClientProcess } from '../sessions/live/owner'
import type { SessionFile } from '../sessions/live/session-file'
import { findSessionFile, readSessionFiles, sessionIdOf } from '../sessions/live/session-files'
import { updateSessionFile, type SessionUpdate } from '../sessions/live/update'
import { placeOf, type Occasion } from './occasion'

export interface HookCall {
  client: ClientId
  id?: string
  subagent?: string
  subagentType?: string
  inVsCode?: boolean
  /** The same in each hook that runs for one event, under a client that also runs another's hooks. */
  eventId?: string
}

/** Text for the agent. `keys` name what it holds, and `delivered` are the notes among them. */
export interface Delivery {
  text: string
  keys: string[]
  delivered: string[]
  /** What it had no room for. */
  waiting?: Waiting[]
  /** The rules that it holds, and why. */
  told?: Waiting[]
  /** Recorded for `pk report` once the text is given. */
  shown?: RuleEvent[]
}

/** Makes a delivery of what is not among the keys that the agent has by then. */
export type Offer = (given: ReadonlySet<string>) => Delivery

/** As much of a session as choosing its rules takes. */
export type Listener = Pick<HookSession, 'call' | 'given' | 'waiting' | 'sessionFile' | 'stopWaitingFor'>

const LOCK_WAIT_MS = 400

/** One hook's view of its session. A session file that is locked, damaged or unwritable never keeps a note from the agent. */
export class HookSession {
  readonly id: string
  readonly host: ClientProcess | undefined = findClient()
  sessionFile: SessionFile | undefined
  /** Set once an update has failed, so that the hook does not wait for the lock again. */
  unsaved = false
  /** Kept with each record, for the timeline. */
  occasion: Occasion | undefined

  constructor(
    private readonly root: string,
    private readonly sent: HookCall,
    private readonly now: Date,
  ) {
    const { client, id: sentId } = sent
    this.id =
      sessionIdOf(root, { via: 'hook', client, sentId, owner: this.host?.owner }) ??
      `${client}-${now.getTime().toString(36)}`
    try {
      this.sessionFile = findSessionFile(root, this.id)
      // For a subagent's own subagent, Copilot names only the one in between.
      if (!this.sessionFile && sent.subagent && sentId)
        this.sessionFile = readSessionFiles(root).sessionFiles.find((file) => givenTo(file, sentId).length > 0)
      this.id = this.sessionFile?.id ?? this.id
    } catch (error) {
      if (!(error instanceof PkError)) throw error
    }
  }

  get call(): HookCall {
    const delegated = this.state.delegations.at(-1)
    return delegated ? { ...this.sent, subagent: delegated } : this.sent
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

  /** The rules that this agent's earlier answers had no room for. */
  get waiting(): Waiting[] {
    return waitingFor(this.sessionFile, this.call.subagent)
  }

  /**
   * Records the deliveries, and joins the texts of those that no other hook has made meanwhile. An offer is filled
   * under the session's lock, since an agent that reads five files at once runs five hooks at once.
   */
  async deliver(parts: (Delivery | Offer)[]): Promise<string> {
    const { subagent } = this.call
    const fill = (given: string[]): Delivery[] => {
      const held = new Set(given)
      return parts.flatMap((part) => {
        const delivery = typeof part === 'function' ? part(held) : part
        const isNew = delivery.keys.some((key) => !held.has(key)) || !!delivery.waiting?.length
        for (const key of delivery.keys) held.add(key)
        return isNew ? [delivery] : []
      })
    }
    let made = fill(this.given)
    if (made.length === 0) return ''
    await this.update({}, (sessionFile) => {
      made = fill(givenTo(sessionFile, subagent))
      const keys = made.flatMap((delivery) => delivery.keys)
      const delivered = unique([...sessionFile.delivered, ...made.flatMap((delivery) => delivery.delivered)])
      const all = [...waitingFor(sessionFile, subagent), ...made.flatMap(({ waiting = [] }) => waiting)]
      const waiting = [...new Map(all.map((rule) => [rule.id, rule])).values()].filter(({ id }) => !keys.includes(id))
      return withWaiting(withGiven({ ...sessionFile, delivered }, keys, subagent), waiting, subagent)
    })
    await this.record(made.flatMap(({ shown = [] }) => shown))
    return made.flatMap(({ text }) => text.trim() || []).join('\n\n')
  }

  async record(events: RuleEvent[]): Promise<void> {
    if (events.length === 0) return
    const place = this.occasion && (await placeOf(this.occasion))
    const placed = events.map((event) => ({ ...place, ...event }))
    recordEvents(this.root, this.id, this.now, placed)
  }

  /** For rules that have gone, or reached the agent in another way, since they began to wait. */
  async stopWaitingFor(ids: string[]): Promise<void> {
    if (ids.length === 0) return
    const { subagent } = this.call
    await this.update({}, (sessionFile) => {
      const left = waitingFor(sessionFile, subagent).filter(({ id }) => !ids.includes(id))
      return withWaiting(sessionFile, left, subagent)
    })
  }
}
