import { PkError } from '../../../base/errors'
import { shortHash } from '../../../base/text/hash'
import { compareText } from '../../../base/text/order'
import { CLIENT_IDS, CLIENTS, type ClientId } from '../../../clients/clients'
import { idProblem } from '../../../notes/ids'
import { isSameOwner, isSilent, SESSION_ID, type Owner, type SessionFile } from './session-file'

type Values = Record<string, unknown>

interface Facts {
  /** An id that a person or a model gave. */
  statedId?: string
  /** The client's process, where it could be found. */
  owner?: Owner | null
}

/** `start` is `pk session start`. `command` notes or ends a session. */
export interface CommandCaller extends Facts {
  via: 'start' | 'command'
  env: Values
}

interface HookCaller extends Facts {
  via: 'hook'
  client: ClientId
  /** The id in the hook's payload. */
  sentId?: string
}

interface ServerCaller extends Facts {
  via: 'server'
  env: Values
  /** The `_meta` of the MCP call. */
  meta?: Values
  startedAt: Date
  now: Date
  /** The session of the server's previous call. */
  lastId?: string
}

export type Caller = CommandCaller | HookCaller | ServerCaller

/**
 * The id of the session that a call belongs to, or undefined when it needs a new one. A stated id comes first, then
 * one that the client sent, then an open session. `sessionFiles` lists the oldest first, and is called only when no id
 * was given, which spares most hooks the reading.
 */
export function whoseSession(caller: Caller, sessionFiles: () => SessionFile[]): string | undefined {
  const given = caller.statedId ?? sentId(caller)
  if (given !== undefined) return given
  const open = sessionFiles().filter(({ closed }) => !closed)
  const own = open.filter((sessionFile) => isOwn(sessionFile, caller))
  switch (caller.via) {
    case 'start':
    case 'hook':
      return own.at(-1)?.id
    case 'command':
      // Failing its own, a command joins a session that is not known to be another client's.
      return onlyOne(own.length > 0 ? own : open.filter(({ owner }) => !caller.owner || !owner))
    case 'server':
      return forServer(caller, own, open)
  }
}

/** Those of the sessions that are surely the caller's. The id in a shell outranks a process, which can host several. */
export function ownSessions(caller: Caller, sessionFiles: SessionFile[]): SessionFile[] {
  const inShell =
    caller.via === 'start' || caller.via === 'command' ? idIn(caller.env, 'shellSessionVariable') : undefined
  const named = caller.statedId ?? sentId(caller) ?? inShell
  return sessionFiles.filter((one) => (named === undefined ? !one.closed && isOwn(one, caller) : one.id === named))
}

function sentId(caller: Caller): string | undefined {
  if (caller.via === 'hook') return caller.sentId ? sessionIdFrom(caller.client, caller.sentId) : undefined
  return caller.via === 'server' ? idIn(caller.meta ?? {}, 'metaSessionKey') : undefined
}

function isOwn({ id, owner, agent }: SessionFile, caller: Caller): boolean {
  if (caller.via === 'hook' && !owner) return agent === caller.client
  if (caller.owner || caller.via === 'hook' || caller.via === 'server') return isSameOwner(owner, caller.owner)
  // A sandbox can hide the client's process from a command, and still name the session.
  return id === idIn(caller.env, 'shellSessionVariable')
}

function onlyOne(candidates: SessionFile[]): string | undefined {
  if (candidates.length <= 1) return candidates[0]?.id
  const ids = candidates.map(({ id }) => id).join(', ')
  throw new PkError('usage', `Several sessions are open: ${ids}. Name yours with --id.`)
}

function forServer(caller: ServerCaller, own: SessionFile[], open: SessionFile[]): string | undefined {
  const [latest] = own.toSorted((a, b) => compareText(b.heartbeat, a.heartbeat))
  // A server outlives `/clear` and `/resume`, so activity since its launch outranks the session that was named then.
  if (latest && latest.heartbeat >= caller.startedAt.toISOString()) return latest.id
  // Hooks record no owner under a client whose process pk does not recognise.
  const ownerless = open.filter(({ owner, heartbeat }) => !owner && !isSilent(heartbeat, caller.now))
  const onlyOwnerless = ownerless.length === 1 ? ownerless[0] : undefined
  return caller.lastId ?? idIn(caller.env, 'serverSessionVariable') ?? latest?.id ?? onlyOwnerless?.id
}

/** The first id that `values` holds under a key that some client's record names. */
function idIn(
  values: Values,
  place: 'shellSessionVariable' | 'serverSessionVariable' | 'metaSessionKey',
): string | undefined {
  for (const client of CLIENT_IDS) {
    const key = CLIENTS[client].identity[place]
    const id = key && values[key]
    if (id && typeof id === 'string') return sessionIdFrom(client, id)
  }
  return undefined
}

/** A client's own id, made fit for a file name. */
function sessionIdFrom(client: ClientId, id: string): string {
  return SESSION_ID.test(id) && !idProblem(id) ? id : `${client}-${shortHash(id)}`
}
