import { shortHash } from '../../../base/text/hash'
import { compareText } from '../../../base/text/order'
import type { ClientId } from '../../../clients/clients'
import { idProblem } from '../../../notes/ids'
import { isSameOwner, isSilent, SESSION_ID, type Owner } from './session-file'
import { readSessionFiles } from './session-files'

/** A client's own id, made fit for a file name in the same way by its hooks and its MCP server. */
export function sessionIdFrom(client: ClientId, id: string): string {
  return SESSION_ID.test(id) && !idProblem(id) ? id : `${client}-${shortHash(id)}`
}

/** What a long-running server knows of the client that started it. */
export interface Caller {
  owner: Owner | undefined
  /** The session that the client named when it started the server. */
  launchId: string | undefined
  startedAt: Date
  /** The session that the server last acted in. */
  lastId: string | undefined
}

/**
 * The session that the client's hooks are in, or undefined when there is none to join. A server outlives `/clear` and
 * `/resume`, so a session of its client that was heard from since the launch outranks the one named then.
 */
export function sessionOfCaller(root: string, caller: Caller, now: Date): string | undefined {
  const open = readSessionFiles(root)
    .sessionFiles.filter(({ closed }) => !closed)
    .sort((a, b) => compareText(b.heartbeat, a.heartbeat))
  const own = open.find(({ owner }) => isSameOwner(owner, caller.owner))
  if (own && own.heartbeat >= caller.startedAt.toISOString()) return own.id
  // Hooks cannot name the owner under a client that pk does not know as a process.
  const [ownerless, ...others] = open.filter(({ owner, heartbeat }) => !owner && !isSilent(heartbeat, now))
  return caller.lastId ?? caller.launchId ?? own?.id ?? (others.length === 0 ? ownerless?.id : undefined)
}
