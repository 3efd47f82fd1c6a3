import { z } from 'zod'
import { unique } from '../../../base/text/order'
import type { SessionMarker } from './session-file'

const hookState = z.object({
  /** What the agent's context holds now. Compaction empties it, unlike the marker's `delivered`. */
  given: z.array(z.string()).catch([]),
  /** The last start event, until a prompt follows it. */
  start: z.object({ kind: z.string(), at: z.number() }).nullable().catch(null),
  /** A start hook has run, so the agent is owed a brief. */
  begun: z.boolean().catch(false),
  turnStarted: z.number().nullable().catch(null),
  /** The first prompt that said something, masked. */
  opening: z.string().nullable().catch(null),
  asked: z.boolean().catch(false),
  recorded: z.boolean().catch(false),
})

/** What hooks remember between their runs. */
export type HookState = z.output<typeof hookState>

export function hookStateOf(marker: SessionMarker | undefined): HookState {
  return hookState.parse(marker?.hooks ?? {})
}

export function withHookState(marker: SessionMarker, change: Partial<HookState>): SessionMarker {
  return { ...marker, hooks: { ...marker.hooks, ...change } }
}

export function hasHooks(marker: SessionMarker): boolean {
  return Object.keys(marker.hooks).length > 0
}

/** A subagent has a context of its own, so its keys are kept apart from the main agent's. */
function prefixOf(subagent = 'main'): string {
  return `${subagent} `
}

/** The keys of what an agent has in its context. */
export function givenTo(marker: SessionMarker | undefined, subagent?: string): string[] {
  const prefix = prefixOf(subagent)
  return hookStateOf(marker).given.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
}

export function withGiven(marker: SessionMarker, keys: string[], subagent?: string): SessionMarker {
  const added = keys.map((key) => prefixOf(subagent) + key)
  return withHookState(marker, { given: unique([...hookStateOf(marker).given, ...added]) })
}

/** A chat may go on after it is recorded, so its hooks' memory stays. Undefined for a session without hooks. */
export function afterRecording(marker: SessionMarker, now: Date): SessionMarker | undefined {
  if (!hasHooks(marker)) return undefined
  const emptied = { request: null, notes: [], files: [], delivered: [], closed: marker.closed ?? now.toISOString() }
  return withHookState({ ...marker, ...emptied }, { recorded: true, opening: null })
}

/** Nothing has happened in it that the journal lacks. */
export function isRecorded({ hooks, notes, files }: SessionMarker): boolean {
  return hooks.recorded === true && notes.length + files.length === 0
}

/** For each client, since one that also runs another's hook files may drop what those print. */
export function briefKey(client: string): string {
  return `brief:${client}`
}
