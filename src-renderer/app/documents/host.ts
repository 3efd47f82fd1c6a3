import type { Result } from '../../../src-main/base/errors'
import type { FormEdit } from '../../../src-main/notes/form'
import type { Input, OperationName, Output } from '../../../src-main/operations/table'

export type DiskVersion = Output<'readNote'>

/** A change to one field, and the front matter that the user had before them. */
export interface FieldChange {
  edit: FormEdit
  seen?: string
}

/** Text that is not on disk yet, with the version of the file that it was made from. */
export interface Draft {
  root: string
  path: string
  text: string
  base: string
  revision: string | null
  stored?: string
  ids?: string[]
  /** Typed in the form, and not in `text` yet. */
  fields?: FieldChange[]
}

/** All that a document needs of the page and the engine. */
export interface DocumentHost {
  call<N extends OperationName>(name: N, input: Input<N>): Promise<Result<Output<N>>>
  findDraft(path: string): Promise<Draft | undefined>
  keepDraft(draft: Draft): void
  dropDraft(path: string): void
  /** Asked before a document follows its file to another path. */
  mayMove(from: string, to: string): boolean
  /** Some editors save by moving the file away and writing it anew. */
  waitForFile(): Promise<void>
  /** Says that text which has no place on the page could not be kept. */
  warn(path: string, cause: string): void
}
