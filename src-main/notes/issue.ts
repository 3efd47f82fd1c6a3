import type { Problem } from '../base/problem'
import type { Note } from './note'

/** Lines and columns count from 1, in UTF-16 units, and mean the same whatever the file's line endings. */
export interface TextPoint {
  line: number
  column: number
}

/** Replaces the text from `from` up to `to`. `insert` has LF endings. */
export interface TextEdit {
  from: TextPoint
  to: TextPoint
  insert: string
}

/** A repair of the issue's own file. It holds only for the exact text that was checked. */
export interface LintFix {
  /** An imperative, as a button shows it. */
  title: string
  /** They do not overlap, and all refer to the text before any is applied. Empty when the fix moves the file. */
  edits: TextEdit[]
  /** The file's new path, from the project root. Only `lintFix` can apply this kind. */
  moveTo?: string
  /** A likely guess, which a person may pick and `--fix` leaves alone. */
  suggestion?: boolean
}

/** What some codes add, for scripts and for govern. */
export interface IssueDetails {
  volatile_source_evidence?: string[]
  missing_source_evidence?: string[]
  repair_candidates?: Record<string, string[]>
  evidence_path?: string
  practice_id?: string | null
  adopted_count?: number
  preflight_hits?: number
  rejected_after_hit_count?: number
  promotion_adopted_threshold?: number
  lifecycle_reasons?: string[]
  view_id?: string
  evicted_option_ids?: string[]
  recommendation_pool_limit?: number
  duplicate_node_id?: string
  duplicate_reason?: 'same-title' | 'same-summary' | 'high-keyword-overlap'
  linked_node_id?: string
  last_verified_at?: string
  stale_after_days?: number
  age_days?: number
  conflicting_node_id?: string
  superseded_by?: string
  recommendation_sources?: string[]
  scope?: string
  field?: string
  heading?: string
  other_file?: string
  /** The entry for `curate` that mends a passage's triggers. */
  curate_entry?: object
}

export interface LintIssue extends Problem, IssueDetails {
  /** Relative to the project root. */
  file: string
  node_id: string | null
  node_type: string | null
  fix?: LintFix
  /** The title of a fix that takes out what leads nowhere. It is worked out only when a person picks it. */
  removal?: string
}

export function issueIn(note: Note, problem: Problem): LintIssue {
  return { ...problem, file: note.path, node_id: note.id, node_type: note.type }
}
