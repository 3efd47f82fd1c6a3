import type { z } from 'zod'
import type { ChangeSummary } from '../engine/changes/change-set'
import type { ReadOperation, WriteOperation } from './define'
import { browsing } from './table/browsing'
import { checking } from './table/checking'
import { editing } from './table/editing'
import { governing } from './table/governing'
import { graph } from './table/graph'
import { hooks } from './table/hooks'
import { inspecting } from './table/inspecting'
import { memory } from './table/memory'
import { recording } from './table/recording'
import { retrieval } from './table/retrieval'
import { sessions } from './table/sessions'
import { settingUp } from './table/setting-up'

/** Everything that a face can ask of the engine. A new operation is one entry in one of these groups. */
export const operations = {
  ...browsing,
  ...checking,
  ...editing,
  ...governing,
  ...graph,
  ...hooks,
  ...inspecting,
  ...memory,
  ...recording,
  ...retrieval,
  ...sessions,
  ...settingUp,
}

/** Added to the answer of every write. `change` is null when there was nothing to do. */
export interface Written {
  change: ChangeSummary | null
  dryRun: boolean
}

type Table = typeof operations
export type OperationName = keyof Table
export type Input<Name extends OperationName> = z.input<ReturnType<Table[Name]['input']>>
export type Output<Name extends OperationName> =
  Table[Name] extends WriteOperation<ReturnType<Table[Name]['input']>, infer Result>
    ? Result & Written
    : Table[Name] extends ReadOperation<ReturnType<Table[Name]['input']>, infer Result>
      ? Result
      : never

export function isOperationName(name: unknown): name is OperationName {
  return typeof name === 'string' && Object.hasOwn(operations, name)
}
