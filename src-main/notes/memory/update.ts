import type { JournalKey } from './journal'
import type { TaskStatus } from './task'

/** A part that is left out stays as it is. Null or empty text clears it. */
type Changes<Key extends string> = Partial<Record<Key, string | null>>

export const TASK_PARTS = ['goal', 'done', 'next', 'checks', 'blockers', 'decisions'] as const
export const CONTEXT_LABELS = ['name', 'goal', 'problem'] as const
/** The next step is not among them: it lives in the task alone. */
export const CONTEXT_PARTS = ['stack', 'usage', 'status'] as const
export const QUESTION_ACTIONS = ['resolve', 'defer', 'add'] as const

export type TaskChanges = Changes<(typeof TASK_PARTS)[number]> & { status?: TaskStatus }
export type ContextChanges = Changes<(typeof CONTEXT_LABELS | typeof CONTEXT_PARTS)[number]>
export type QuestionChanges = Partial<Record<(typeof QUESTION_ACTIONS)[number], string[]>>

export interface StateChanges {
  task?: TaskChanges
  questions?: QuestionChanges
  context?: ContextChanges
}

/** A hash of the value of each part, such as `task.next`. */
export type Fingerprints = Record<string, string>

/** When a session set parts of the task or context, in UTC, and to what. */
export interface Setting {
  at: string
  values: Fingerprints
}

export interface NewEntry extends Changes<JournalKey> {
  sessionId: string
  /** By default the request, or the usual title of a recovered session. */
  title?: string | null
  /** `YYYY-MM-DD`; today by default. */
  date?: string | null
  recovered?: boolean
  /** Hexadecimal. With it a session can have several entries, one for each hash. Without it, only one. */
  inputHash?: string
  setting?: Setting
}

export interface NewDecision {
  title: string
  decision: string
  alternatives?: string | null
  consequences?: string | null
  /** Each an id, a title, or a date and title. */
  supersedes?: string | string[] | null
}

export interface MemoryUpdate extends StateChanges {
  entry: NewEntry
  decisions?: NewDecision[]
}
