import type { z } from 'zod'
import { once } from '../base/once'
import type { Actor, ChangeSet, ChangeSummary } from '../project/changes/change-set'
import type { Draft } from '../project/changes/draft'
import type { Project } from '../project/project'

export type Face = 'cli' | 'studio' | 'mcp' | 'hook'

export interface Context {
  /** Fresh when the handler starts. */
  project: Project
  actor: Actor
  now: Date
}

export interface WriteContext extends Context {
  draft: Draft
}

/** What a write answers, and the change that dispatch applies to make it true. */
export interface Planned<Result> {
  result: Result
  change: ChangeSet
  /** For a change that is alike in each of many files: the studio previews only this many of them. */
  sample?: number
  /** What a change set cannot hold, such as git's index and settings. Runs after it, and never in a dry run. */
  afterwards?: () => Promise<void>
}

interface Described<Schema extends z.ZodType> {
  summary: string
  faces: readonly Face[]
  /** What the project must have. `either` is the default; `nothing` also runs on a plain folder. */
  needs?: 'vault' | 'memory' | 'either' | 'nothing'
  /** Refused to agents. */
  peopleOnly?: boolean
  /**
   * Dispatch masks secrets in every answer to an agent. `always-masked` is for an answer that a person passes on to
   * one. `masked-by-handler` is for one whose size is promised, and so must be masked before it is measured.
   */
  secrets?: 'always-masked' | 'masked-by-handler'
  /** A function, so that a command builds only its own schema. */
  input: () => Schema
}

/** Changes none of the user's files. An `action` may write local or generated files, or call git. */
export interface ReadOperation<Schema extends z.ZodType = z.ZodType, Result = unknown> extends Described<Schema> {
  effect: 'read' | 'action'
  /** The handler gets the project as it is, and calls `project.read` if it needs the index. */
  refresh?: 'by-handler'
  load(): Promise<(context: Context, input: z.output<Schema>) => Result | Promise<Result>>
}

/** Its handler only plans, and may be run more than once: it must have no effect outside its draft. */
export interface WriteOperation<Schema extends z.ZodType = z.ZodType, Result = unknown> extends Described<Schema> {
  effect: 'write'
  load(): Promise<(context: WriteContext, input: z.output<Schema>) => Planned<Result> | Promise<Planned<Result>>>
}

export type Operation = ReadOperation<z.ZodType, object> | WriteOperation<z.ZodType, object>

type Definition<T> = Omit<T, 'effect'>

export function read<Schema extends z.ZodType, Result extends object>(
  operation: Definition<ReadOperation<Schema, Result>>,
): ReadOperation<Schema, Result> {
  return { ...operation, input: once(operation.input), effect: 'read' }
}

export function action<Schema extends z.ZodType, Result extends object>(
  operation: Definition<ReadOperation<Schema, Result>>,
): ReadOperation<Schema, Result> {
  return { ...operation, input: once(operation.input), effect: 'action' }
}

export function write<Schema extends z.ZodType, Result extends object>(
  operation: Definition<WriteOperation<Schema, Result>>,
): WriteOperation<Schema, Result> {
  return { ...operation, input: once(operation.input), effect: 'write' }
}

/** Added to the answer of every write. `change` is null when there was nothing to do. */
export interface Written {
  change: ChangeSummary | null
  dryRun: boolean
}
