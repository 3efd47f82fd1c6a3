import { fieldsOr, isFlag, isNumber, isText, listOf, orNull, shaped, type Guards } from '../../../base/text/guards'
import { shortHash } from '../../../base/text/hash'
import { unique } from '../../../base/text/order'
import type { SessionFile } from './session-file'

/** What hooks remember between their runs. */
export interface HookState {
  /** What the agent's context holds now. Compaction empties it, unlike the session file's `delivered`. */
  given: string[]
  /** The rules that did not fit into an answer, and come with their agent's next action. */
  waiting: (Waiting & { agent: string })[]
  /** The subagents at work, under a client whose hooks do not name them. An action counts as the last one's. */
  delegations: string[]
  /** The brief that is owed follows a compaction, so the work is already under way. */
  compacted: boolean
  /** The last start event, until a prompt follows it. */
  start: { kind: string; at: number } | null
  /** A start hook has run or a turn has ended, so the agent is owed a brief. */
  begun: boolean
  turnStarted: number | null
  /** The first prompt that said something, masked. */
  opening: string | null
  asked: boolean
  recorded: boolean
}

const FIELDS: Guards<HookState> = {
  given: listOf(isText),
  waiting: listOf(shaped({ agent: isText, id: isText, reasons: listOf(isText) })),
  delegations: listOf(isText),
  compacted: isFlag,
  start: orNull(shaped({ kind: isText, at: isNumber })),
  begun: isFlag,
  turnStarted: orNull(isNumber),
  opening: orNull(isText),
  asked: isFlag,
  recorded: isFlag,
}

export function hookStateOf(sessionFile: SessionFile | undefined): HookState {
  const flags = { compacted: false, begun: false, asked: false, recorded: false }
  const untouched = { given: [], waiting: [], delegations: [], start: null, turnStarted: null, opening: null, ...flags }
  return fieldsOr<HookState>(untouched, FIELDS, sessionFile?.hooks)
}

export function withHookState(sessionFile: SessionFile, change: Partial<HookState>): SessionFile {
  return { ...sessionFile, hooks: { ...sessionFile.hooks, ...change } }
}

export function hasHooks(sessionFile: SessionFile): boolean {
  return Object.keys(sessionFile.hooks).length > 0
}

/** A subagent has a context of its own, so its keys are kept apart from the main agent's. */
function prefixOf(subagent = 'main'): string {
  return `${subagent} `
}

/** The keys of what an agent has in its context. */
export function givenTo(sessionFile: SessionFile | undefined, subagent?: string): string[] {
  const prefix = prefixOf(subagent)
  return hookStateOf(sessionFile).given.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
}

export function withGiven(sessionFile: SessionFile, keys: string[], subagent?: string): SessionFile {
  const added = keys.map((key) => prefixOf(subagent) + key)
  return withHookState(sessionFile, { given: unique([...hookStateOf(sessionFile).given, ...added]) })
}

export interface Waiting {
  id: string
  reasons: string[]
}

export function waitingFor(sessionFile: SessionFile | undefined, subagent?: string): Waiting[] {
  return hookStateOf(sessionFile).waiting.filter(({ agent }) => agent === prefixOf(subagent))
}

/** In place of those that waited for this agent. */
export function withWaiting(sessionFile: SessionFile, rules: Waiting[], subagent?: string): SessionFile {
  const agent = prefixOf(subagent)
  const ofOthers = hookStateOf(sessionFile).waiting.filter((rule) => rule.agent !== agent)
  return withHookState(sessionFile, { waiting: [...ofOthers, ...rules.map((rule) => ({ ...rule, agent }))] })
}

/** After compaction. The contexts of the session's other agents are as they were. */
export function withEmptyContext(sessionFile: SessionFile, subagent?: string): SessionFile {
  const given = hookStateOf(sessionFile).given.filter((key) => !key.startsWith(prefixOf(subagent)))
  return withHookState(sessionFile, { given, ...(!subagent && { compacted: true }) })
}

/** A chat may go on after it is recorded, so its hooks' memory stays. Undefined for a session without hooks. */
export function afterRecording(sessionFile: SessionFile, now: Date): SessionFile | undefined {
  if (!hasHooks(sessionFile)) return undefined
  const emptied = {
    request: null,
    notes: [],
    files: [],
    delivered: [],
    closed: sessionFile.closed ?? now.toISOString(),
  }
  return withHookState({ ...sessionFile, ...emptied }, { recorded: true, opening: null })
}

/** Nothing has happened in it that the journal lacks. */
export function isRecorded({ hooks, notes, files }: SessionFile): boolean {
  return hooks.recorded === true && notes.length + files.length === 0
}

/** The name of a subagent that is known only by its task. */
export function delegationKey(task: string): string {
  return `task-${shortHash(task)}`
}

/** For each client, since one that also runs another's hook files may drop what those print. */
export function briefKey(client: string): string {
  return `brief:${client}`
}
