import type { Problem } from '../../base/problem'
import type { EvidencePolicy } from '../../notes/evidence/policy'
import type { Decision } from '../../notes/memory/decisions'
import type { JournalEntry } from '../../notes/memory/journal'
import type { Note } from '../../notes/note'
import type { Proposal } from '../../notes/proposal'
import type { TeamSchema } from '../../notes/team/team-schema'
import type { TermColumns } from '../../notes/terms/columns'
import type { Usage } from '../../notes/vault/usage'
import type { Stamp } from './stamp'

type InFile<T> = T & { path: string }

/** What the index keeps, by kind. One file gives any number of documents. */
export interface DocumentData {
  note: Partial<Note>
  proposal: Proposal
  journal: InFile<JournalEntry>
  decision: InFile<Decision>
  /** The task, questions or context, whole. */
  memory: InFile<{ id: string; title: string; text: string }>
  usage: Usage
  policy: EvidencePolicy
  schema: TeamSchema
  /** As written, so that a new setting needs no new index. */
  settings: { text: string }
}

export type DocumentKind = keyof DocumentData

export interface IndexDocument {
  kind: DocumentKind
  id: string
  type: string
  data: DocumentData[DocumentKind]
  mentions?: [field: string, target: string][]
  terms?: TermColumns
}

export interface IndexedFile {
  path: string
  stamp: Stamp
  revision: string
  /** Absent when the content is what the index already holds. */
  content?: FileContent
}

export interface FileContent {
  documents: IndexDocument[]
  /** Empty for a note, which carries its own problems. */
  problems: Problem[]
}
