import type { z } from 'zod'
import type { ChangeSummary } from '../project/changes/change-set'
import { browsing } from '../subjects/browsing/operations'
import { inspecting } from '../subjects/browsing/operations-inspecting'
import { settingUp } from '../subjects/connect/operations'
import type { ReadOperation, WriteOperation } from '../subjects/define'
import { checking } from '../subjects/drift/operations'
import { editing } from '../subjects/editing/operations'
import { graph } from '../subjects/graph/operations'
import { hooks } from '../subjects/hooks/operations'
import { memory } from '../subjects/journal/operations'
import { recording } from '../subjects/recording/operations'
import { retrieval } from '../subjects/retrieval/operations'
import { governing } from '../subjects/review/operations'
import { sessions } from '../subjects/sessions/operations'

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
