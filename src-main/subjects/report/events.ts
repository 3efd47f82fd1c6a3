import { appendFileSync, renameSync, statSync } from 'node:fs'
import { unlessUnreadable } from '../../base/files/unreadable'
import { ensureLocalFolder, localPath } from '../../project/local-folder'

/**
 * What became of a rule at one moment. `broken` is followed by `mended` or `left` with the same `violation`, and
 * `dismissed` is a refusal that the agent or its user overrode.
 */
export type Outcome = 'shown' | 'refused' | 'broken' | 'mended' | 'left' | 'dismissed'

/** At `asked`, the agent called a reading tool or command itself. */
export const MOMENTS = ['start', 'subagent', 'prompt', 'read', 'edit', 'command', 'turn-end', 'asked'] as const
export type Moment = (typeof MOMENTS)[number]

/** Where in the agent's work it happened. */
export interface EventPlace {
  moment?: Moment
  files?: string[]
  /** Those that a command ran, without their arguments. */
  programs?: string[]
}

/** It holds no prompt and no code: `why` is only the kind of trigger, and `violation` a hash. */
export interface RuleEvent extends EventPlace {
  outcome: Outcome
  /** A note's or a passage's id. Null for text that is no rule, such as the brief. */
  rule: string | null
  why?: string
  violation?: string
  /** How much it added to the agent's context, by `estimateTokens`. */
  tokens?: number
}

export interface RecordedEvent extends RuleEvent {
  at: string
  session: string
}

/** The newer first. When it is full it takes the older one's place, so the two hold at most twice this. */
export const EVENT_FILES = ['rule-events.jsonl', 'rule-events.old.jsonl'] as const
export const MAX_EVENT_FILE_BYTES = 2 ** 20

/** Loading a tokenizer would cost a hook more than all its other work. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4)
}

/** Takes no lock, since one append is not torn. A record that cannot be kept never costs the agent its answer. */
export function recordEvents(root: string, session: string, now: Date, events: RuleEvent[]): void {
  if (events.length === 0) return
  const lines = events.map((event) => `${JSON.stringify({ at: now.toISOString(), session, ...event })}\n`)
  unlessUnreadable(() => {
    ensureLocalFolder(root)
    const [newer, older] = [localPath(root, EVENT_FILES[0]), localPath(root, EVENT_FILES[1])]
    if ((statSync(newer, { throwIfNoEntry: false })?.size ?? 0) >= MAX_EVENT_FILE_BYTES) renameSync(newer, older)
    appendFileSync(newer, lines.join(''))
  })
}
