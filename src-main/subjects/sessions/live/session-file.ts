import { PkError } from '../../../base/errors'
import { isFlag, isRecord, isText, listOf, misfits, optional, orNull, shaped } from '../../../base/text/guards'
import type { Guards } from '../../../base/text/guards'

/** Safe as a file name, inside an HTML comment and on a command line. */
export const SESSION_ID = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,119}$/u

/** The long-lived client. Its start time tells it from a later process with the same pid. */
export interface Owner {
  pid: number
  started: string | null
  host: string
}

/** A file keeps the keys of other releases beside these. */
export interface SessionFile {
  id: string
  started: string
  heartbeat: string
  owner: Owner | null
  agent: string | null
  branch: string | null
  /** A `raw` request is a prompt as the user typed it, and never reaches a tracked file. */
  request: { text: string; raw: boolean } | null
  /** A note's `branch` is where it was taken: on a detached HEAD, the commit. */
  notes: { at: string; text: string; branch?: string }[]
  files: string[]
  /** Ids of the notes that the agent was given. */
  delivered: string[]
  /** Whatever hooks must remember between their runs. */
  hooks: Record<string, unknown>
  /** When its chat was shut, or it was found abandoned. With no notes to recover, it stays as local history. */
  closed: string | null
}

const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?Z$/
const isTime = (value: unknown): value is string => isText(value) && TIME.test(value) && !isNaN(Date.parse(value))
const isPid = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) > 0

const FIELDS: Guards<SessionFile> = {
  id: (value): value is string => isText(value) && SESSION_ID.test(value),
  started: isTime,
  heartbeat: isTime,
  owner: orNull(shaped<Owner>({ pid: isPid, started: orNull(isText), host: isText })),
  agent: orNull(isText),
  branch: orNull(isText),
  request: orNull(shaped({ text: isText, raw: isFlag })),
  notes: listOf(shaped<SessionFile['notes'][number]>({ at: isTime, text: isText, branch: optional(isText) })),
  files: listOf(isText),
  delivered: listOf(isText),
  hooks: isRecord,
  closed: orNull(isTime),
}

export function newSessionFile(id: string, at: string): SessionFile {
  const unknown = { owner: null, agent: null, branch: null, request: null }
  return { id, started: at, heartbeat: at, ...unknown, notes: [], files: [], delivered: [], hooks: {}, closed: null }
}

/** Only the id and the two times must be written. Throws for anything else than a session file. */
export function asSessionFile(written: unknown, file: string): SessionFile {
  const whole = { ...newSessionFile('', ''), ...(isRecord(written) && written) }
  const faults = misfits(FIELDS, whole).map((key) => `${key}: missing or of the wrong form`)
  if (faults.length > 0) throw new PkError('invalid-input', `${file}: ${faults.join('; ')}`, { file })
  return whole
}

export function statedRequest({ request }: Pick<SessionFile, 'request'>): string | null {
  return request && !request.raw ? request.text : null
}

export function isSameOwner(a: Owner | null | undefined, b: Owner | null | undefined): boolean {
  return !!a && !!b && a.pid === b.pid && a.started === b.started && a.host === b.host
}

export type Liveness = 'alive' | 'gone' | 'unknown'

/**
 * `live` and `open` were heard from lately; the owner of one runs, of the other is unknown. `abandoned` awaits recovery.
 * `unclosed`: it left no notes, and is only local history.
 */
export type SessionState = 'live' | 'open' | 'abandoned' | 'unclosed'

/** A session that has not reached the journal, whether it has a session file of ours or the plain protocol's. */
export interface LocalSession extends Pick<
  SessionFile,
  'id' | 'heartbeat' | 'agent' | 'branch' | 'files' | 'delivered'
> {
  state: SessionState
  path: string
  date: string
  /** Unknown for the plain protocol's, which has only a day. */
  started?: string
  /** May be a raw prompt, so it is only for showing. */
  request: string | null
  notes: string[]
  /** Where each note was taken. */
  noteBranches?: (string | null)[]
}

export const SILENT_MS = 3 * 3_600_000

export function isSilent(heartbeat: string, now: Date): boolean {
  return now.getTime() - Date.parse(heartbeat) >= SILENT_MS
}

export function openState(owner: Liveness, heartbeat: string, now: Date): SessionState {
  // An editor outlives its chats by days, so silence counts even while the owner runs.
  if (owner === 'gone' || isSilent(heartbeat, now)) return 'abandoned'
  return owner === 'alive' ? 'live' : 'open'
}
