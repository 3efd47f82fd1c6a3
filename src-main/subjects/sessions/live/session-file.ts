import { z } from 'zod'

/** Safe as a file name, inside an HTML comment and on a command line. */
export const SESSION_ID = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,119}$/u

const time = z.iso.datetime()
const owner = z.object({ pid: z.int().positive(), started: z.string().nullable(), host: z.string() })

export function ownerInput(): z.ZodOptional<z.ZodInt> {
  return z.int().min(0).optional().describe("The long-lived client's pid, or 0 for none. By default it is looked for.")
}

export const sessionFileSchema = z.looseObject({
  id: z.string().regex(SESSION_ID),
  started: time,
  heartbeat: time,
  /** The long-lived client. Its start time tells it from a later process with the same pid. */
  owner: owner.nullable().default(null),
  agent: z.string().nullable().default(null),
  branch: z.string().nullable().default(null),
  /** A `raw` request is a prompt as the user typed it, and never reaches a tracked file. */
  request: z.object({ text: z.string(), raw: z.boolean() }).nullable().default(null),
  /** A note's `branch` is where it was taken: on a detached HEAD, the commit. */
  notes: z.array(z.object({ at: time, text: z.string(), branch: z.string().optional() })).default([]),
  files: z.array(z.string()).default([]),
  /** Ids of the notes that the agent was given. */
  delivered: z.array(z.string()).default([]),
  /** Whatever hooks must remember between their runs. */
  hooks: z.record(z.string(), z.unknown()).default({}),
  /** When its chat was shut, or it was found abandoned. With no notes to recover, it stays as local history. */
  closed: time.nullable().default(null),
})

export type SessionFile = z.output<typeof sessionFileSchema>
export type Owner = z.output<typeof owner>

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
