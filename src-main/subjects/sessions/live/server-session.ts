import { setImmediate as nextTurn } from 'node:timers/promises'
import { toFailure, unlessRefused } from '../../../base/errors'
import type { ProjectLocation } from '../../../project/locate'
import type { NearbyProjects } from '../../../project/nearby-projects'
import { newSessionId, suppliedId } from '../../recording/session-identity'
import { takeBack } from './move'
import { findClientThoroughly } from './owner'
import { readSessionFiles, requireSessionId, sessionIdOf } from './session-files'
import { filesOfSession, homeAmong, isGuest, projectOfSession, sessionsElsewhere } from './whereabouts'
import { ownSessions, whoseSession, type Caller } from './whose-session'

/** Runs an operation. The face supplies it, since a subject does not import dispatch. */
type Call = (name: 'sessionStart' | 'sessionDelivered', input: object) => Promise<unknown>

/** What a call says about its session: the id that the model gave, and the client's `_meta`. */
export interface CallFacts {
  stated?: string
  meta?: Record<string, unknown>
}

/** Other checkouts count only when the client has no session here, since one process can host a chat in each. */
function idAmongCheckouts(root: string, caller: Caller): string | undefined {
  return whoseSession(caller, () => {
    const here = readSessionFiles(root).sessionFiles.filter((one) => !isGuest(one))
    return ownSessions(caller, here).length > 0 ? here : [...here, ...ownSessions(caller, sessionsElsewhere(root))]
  })
}

/** The sessions of a server that one client keeps running: which one a call is in, and when one is opened. */
export class ServerSession {
  private readonly startedAt = new Date()
  private readonly client = findClientThoroughly()
  private readonly ended = new Set<string>()
  private lastId: string | undefined
  private saving: Promise<unknown> = Promise.resolve()

  /** For an unknown client, the server's parent stands in, so that a killed session is known to be over. */
  private readonly ownerPid = this.client || process.env.PK_OWNER_PID === '0' ? undefined : process.ppid

  /** The project that a call acts on. The server stays where it was started, while its session may move on. */
  projectFor(nearby: NearbyProjects, facts: CallFacts): ProjectLocation | undefined {
    const caller = this.callerOf(facts)
    const idIn = (root: string): string | undefined => unlessRefused(() => idAmongCheckouts(root, caller))
    const location = projectOfSession(nearby, idIn)
    const id = location && idIn(location.root)
    const home = location && id !== undefined && homeAmong(filesOfSession(location.root, id))
    return home ? { ...location, root: home.root } : location
  }

  idFor(root: string, facts: CallFacts): string {
    const id = sessionIdOf(root, this.callerOf(facts)) ?? newSessionId('', new Date())
    return (this.lastId = id)
  }

  private callerOf({ stated, meta }: CallFacts): Caller {
    const { startedAt, lastId } = this
    const given = suppliedId(stated)
    const facts = { statedId: given && requireSessionId(given), owner: this.client?.owner, env: process.env, meta }
    return { via: 'server', ...facts, startedAt, now: new Date(), lastId }
  }

  /** A recognised process outranks the name in the handshake, which would rename the agent that hooks recorded. */
  agentName(announced: string | undefined): string | undefined {
    return this.client?.name ?? announced?.replace(/\s+/g, ' ').slice(0, 40)
  }

  /** Starts the session before `operation` runs: without hooks, nothing else opens it or recovers abandoned ones. */
  async write<Result>(
    call: Call,
    { root, id }: Record<'root' | 'id', string>,
    operation: string,
    run: (input: { owner: number | undefined }) => Promise<Result>,
  ): Promise<Result> {
    await takeBack(root, id)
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
