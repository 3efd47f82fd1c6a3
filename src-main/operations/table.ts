import type { z } from 'zod'
import { browsingOperations } from '../subjects/browsing/operations'
import { bundleOperations } from '../subjects/bundle/operations'
import { changesOperations } from '../subjects/changes/operations'
import { checksOperations } from '../subjects/checks/operations'
import { connectOperations } from '../subjects/connect/operations'
import { curateOperations } from '../subjects/curate/operations'
import type { ReadOperation, WriteOperation, Written } from '../subjects/define'
import { driftOperations } from '../subjects/drift/operations'
import { editingOperations } from '../subjects/editing/operations'
import { exportOperations } from '../subjects/export/operations'
import { graphOperations } from '../subjects/graph/operations'
import { hooksOperations } from '../subjects/hooks/operations'
import { importOperations } from '../subjects/import/operations'
import { initOperations } from '../subjects/init/operations'
import { journalOperations } from '../subjects/journal/operations'
import { lintOperations } from '../subjects/lint/operations'
import { recordingOperations } from '../subjects/recording/operations'
import { rememberOperations } from '../subjects/remember/operations'
import { reportOperations } from '../subjects/report/operations'
import { retrievalOperations } from '../subjects/retrieval/operations'
import { reviewOperations } from '../subjects/review/operations'
import { schemasOperations } from '../subjects/schemas/operations'
import { sessionsOperations } from '../subjects/sessions/operations'
import { setupOperations } from '../subjects/setup/operations'
import { sourcesOperations } from '../subjects/sources/operations'
import { trialOperations } from '../subjects/trial/operations'
import { tableOperations } from '../subjects/table/operations'
import { joinOperations } from './join'

/** Everything that a face can ask of the engine. Each subject keeps its own entries. */
export const operations = joinOperations(
  schemasOperations,
  editingOperations,
  journalOperations,
  checksOperations,
  driftOperations,
  graphOperations,
  changesOperations,
  initOperations,
  importOperations,
  retrievalOperations,
  recordingOperations,
  sessionsOperations,
  bundleOperations,
  reviewOperations,
  tableOperations,
  curateOperations,
  rememberOperations,
  reportOperations,
  sourcesOperations,
  lintOperations,
  browsingOperations,
  hooksOperations,
  trialOperations,
  connectOperations,
  setupOperations,
  exportOperations,
)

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
