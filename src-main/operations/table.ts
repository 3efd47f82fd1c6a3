import type { z } from 'zod'
import type { ChangeSummary } from '../engine/changes/change-set'
import type { ReadOperation, WriteOperation } from './define'
import { acrossProjects } from './table/across-projects'
import { authoring } from './table/authoring'
import { browsing } from './table/browsing'
import { bundling } from './table/bundling'
import { checking } from './table/checking'
import { drifting } from './table/drifting'
import { connecting } from './table/connecting'
import { editing } from './table/editing'
import { generating } from './table/generating'
import { governing } from './table/governing'
import { hooks } from './table/hooks'
import { importing } from './table/importing'
import { inspecting } from './table/inspecting'
import { recording } from './table/recording'
import { retrieval } from './table/retrieval'
import { sessions } from './table/sessions'
import { ruleChecks } from './table/rule-checks'
import { settingUp } from './table/setting-up'
import { sharing } from './table/sharing'

/** Everything that a face can ask of the engine. A new operation is one entry in one of these groups. */
export const operations = {
  ...acrossProjects,
  ...authoring,
  ...browsing,
  ...bundling,
  ...checking,
  ...drifting,
  ...connecting,
  ...editing,
  ...generating,
  ...governing,
  ...hooks,
  ...importing,
  ...inspecting,
  ...recording,
  ...retrieval,
  ...sessions,
  ...ruleChecks,
  ...settingUp,
  ...sharing,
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
