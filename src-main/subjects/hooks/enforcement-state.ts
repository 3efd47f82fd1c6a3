import { fieldsOr, isFlag, isNumber, isRecord, isText, listOf, optional, orNull, shaped } from '../../base/text/guards'
import type { Guards } from '../../base/text/guards'
import { shortHash } from '../../base/text/hash'
import { isSameValue } from '../../base/text/same-value'
import type { Breach } from '../checks/breaches'
import type { SessionFile } from '../sessions/live/session-file'
import type { HookSession } from './session'

export interface OpenViolation {
  key: string
  rule: string
  path: string
  /** The end of a turn has asked about it, or has recorded it as left. */
  asked: boolean
  left: boolean
}

/** How often one call was made, as each hook that runs for it has counted. */
interface Tally {
  call: string
  counts: Record<string, number>
  turn: number | null
  lastEvent?: string
}

/** It holds hashes, ids and paths, and no code. */
export interface EnforcementState {
  /** What this session broke and has not mended. */
  open: OpenViolation[]
  /** The violations that a file had when the session came to it. */
  inherited: { path: string; keys: string[] }[]
  tallies: Tally[]
}

const areCounts = (value: unknown): value is Tally['counts'] => isRecord(value) && Object.values(value).every(isNumber)

const FIELDS: Guards<EnforcementState> = {
  open: listOf(shaped({ key: isText, rule: isText, path: isText, asked: isFlag, left: isFlag })),
  inherited: listOf(shaped({ path: isText, keys: listOf(isText) })),
  tallies: listOf(
    shaped<Tally>({ call: isText, counts: areCounts, turn: orNull(isNumber), lastEvent: optional(isText) }),
  ),
}

const MAX_TALLIES = 50
export const PASSING_ATTEMPT = 3

export function enforcementOf(sessionFile: SessionFile | undefined): EnforcementState {
  return fieldsOr<EnforcementState>({ open: [], inherited: [], tallies: [] }, FIELDS, sessionFile?.hooks.enforcement)
}

/** Writes nothing if nothing would change. The last call of `change` is the one under the lock, if there is one. */
export async function changeEnforcement(
  session: HookSession,
  change: (state: EnforcementState) => Partial<EnforcementState>,
): Promise<void> {
  const changed = (state: EnforcementState): EnforcementState => ({ ...state, ...change(state) })
  const known = enforcementOf(session.sessionFile)
  if (isSameValue(changed(known), known)) return
  // A session that was just recorded stays closed.
  const closed = session.sessionFile?.closed ?? null
  await session.update({}, (sessionFile) => {
    const enforcement = changed(enforcementOf(sessionFile))
    return { ...sessionFile, closed, hooks: { ...sessionFile.hooks, enforcement } }
  })
}

export type KeyedBreach = Breach & { key: string }

/** By the line's text, which an edit above it leaves alone. Equal lines are numbered in the order given. */
export function withKeys(breaches: Breach[]): KeyedBreach[] {
  const seen = new Map<string, number>()
  return breaches.map((breach) => {
    const name = JSON.stringify([breach.rule.id, breach.path, breach.bareLine])
    seen.set(name, (seen.get(name) ?? 0) + 1)
    return { ...breach, key: shortHash(`${name}${seen.get(name)}`) }
  })
}

/**
 * Which attempt at this call it is. A plugin and the project's settings may both run the hook for one call, so each
 * keeps its own count, and `isFirst` holds for only one of them. Time cannot tell them from a quick retry.
 * A client that borrows hooks may skip the second after a refusal, so there the event's id tells them apart.
 */
export async function countAttempt(
  session: HookSession,
  client: string,
  call: unknown,
): Promise<{ attempt: number; isFirst: boolean }> {
  const hash = shortHash(JSON.stringify(call))
  const hook = process.env.CLAUDE_PLUGIN_ROOT ? `${client} plugin` : client
  const turn = session.state.turnStarted
  const highest = (counts: Tally['counts']): number => Math.max(0, ...Object.values(counts))
  const countsIn = ({ tallies }: EnforcementState): Tally['counts'] => {
    const found = tallies.find((one) => one.call === hash)
    // What was let through in one turn is not let through for good.
    return !found || (found.turn !== turn && highest(found.counts) >= PASSING_ATTEMPT) ? {} : found.counts
  }
  const { eventId } = session.call
  const known = enforcementOf(session.sessionFile)
  if (eventId && known.tallies.some((one) => one.call === hash && one.lastEvent === eventId))
    return { attempt: highest(countsIn(known)), isFirst: false }
  // Counted from before the lock, so that hooks which run side by side agree.
  const attempt = (countsIn(known)[hook] ?? 0) + 1
  let isFirst = true
  await changeEnforcement(session, (state) => {
    const counts = countsIn(state)
    isFirst = attempt > highest(counts)
    const others = state.tallies.filter((one) => one.call !== hash)
    return {
      tallies: [...others, { call: hash, counts: { ...counts, [hook]: attempt }, turn, lastEvent: eventId }].slice(
        -MAX_TALLIES,
      ),
    }
  })
  return { attempt, isFirst }
}
