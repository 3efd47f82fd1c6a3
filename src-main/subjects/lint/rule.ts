import type { Position, Severity } from '../../base/problem'
import type { EvidencePolicy } from '../../notes/evidence/policy'
import type { IssueDetails, LintFix, TextEdit } from '../../notes/issue'
import type { ProjectLayout } from '../../notes/layout'
import { lineOf, type Note } from '../../notes/note'
import type { NoteGroups } from '../../notes/vault/note-groups'
import type { Ranking } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import type { DriftedCitation } from '../drift/drift'
import type { SourceChange } from '../rules/source-changes'
import type { MissingSymbol } from './cited-code'

/** All that a rule may know. The clock and the disk arrive here, so that the editor, the CLI and agents agree. */
export interface LintFacts {
  vault: Vault
  groups: NoteGroups
  layout: ProjectLayout
  now: Date
  /** Undefined when the policy file is malformed. */
  policy: EvidencePolicy | undefined
  /** Whether anyone has ever recorded a preflight hit in this vault. */
  recordsHits: boolean
  /** By the path of the note. */
  drift: ReadonlyMap<string, DriftedCitation[]>
  exists(path: string): boolean
  repairCandidates(missing: string): string[]
  missingSymbol(path: string, symbol: string): MissingSymbol | undefined
  /** Still as `pk init` wrote it. */
  isStarter(note: Note): boolean
  sourceChange(note: Note): SourceChange | undefined
  ranking(practice: Note, view: string): Ranking
}

/** A fix before its file is read. `edits` gets the LF text, and answers nothing when it finds no safe way. */
export interface Repair extends Omit<LintFix, 'edits'> {
  edits?: (text: string) => TextEdit[]
}

export interface Finding extends Position, IssueDetails {
  message: string
  repair?: Repair
  removal?: Repair
}

export interface LintRule {
  code: string
  severity: Severity
  /** Practices, options, rules, contexts and constraints, unless it says `every-note`: the profile and sessions too. */
  on?: 'every-note'
  /** Some of its findings carry a repair. */
  repairs?: boolean
  check(note: Note, facts: LintFacts): Finding[]
}

/** A finding at a field of the note, if the condition holds. */
export function when(
  condition: boolean,
  note: Note,
  field: string,
  message: string,
  more?: Partial<Finding>,
): Finding[] {
  return condition ? [{ line: lineOf(note, field), message, ...more }] : []
}

export function isLive(note: Note): boolean {
  return note.review_status !== 'rejected'
}

/** Its source ties it to the project, and may well name no code and no alternative. */
export function isImported(note: Note): boolean {
  return note.imported_from.length > 0
}

export function isLiveAndStable(note: Note): boolean {
  return isLive(note) && note.maturity === 'stable'
}

/** The types that tell an agent what to do; contexts and constraints only describe. */
export function isGuidance({ type }: Note): boolean {
  return type === 'practice' || type === 'option' || type === 'rule'
}

const MAX_QUOTED = 5

export function quoted(values: readonly string[]): string {
  const shown = values.slice(0, MAX_QUOTED).map((value) => `"${value}"`)
  return shown.join(', ') + (values.length > MAX_QUOTED ? ` and ${values.length - MAX_QUOTED} more` : '')
}
