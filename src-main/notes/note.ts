import type { Position, Problem } from '../base/problem'
import type { NoteFields } from './schema'

export interface NoteLink extends Required<Position> {
  /** A wiki link names a note; a Markdown link gives a path from this note's folder. */
  kind: 'wiki' | 'markdown'
  /** Empty for a link to a heading of the same note. */
  target: string
  heading?: string
}

interface Heading {
  level: number
  text: string
  line: number
}

/** One Markdown file of a vault: a node of the graph, a session record, or a file too broken to be either. */
export interface Note extends NoteFields {
  /** Relative to the project root, with `/`. */
  path: string
  /** Relative to the vault. */
  source_path: string
  body: string
  has_explicit_summary: boolean
  /** A broken note is listed, searched and edited, but never recommended: its fields may not be what was meant. */
  broken: boolean
  links: NoteLink[]
  headings: Heading[]
  /** The line of each field that is written, and of each item under `field/item`. */
  lines: Record<string, number>
  problems: Problem[]
}

const NONE: never[] = []
const ANYWHERE = { task_kinds: NONE, technologies: NONE, path_prefixes: NONE }

/** Shared between notes, which is safe because notes are never changed in memory. */
const DEFAULTS: Note = {
  id: '',
  type: 'practice',
  title: '',
  summary: '',
  tech: NONE,
  build_tools: NONE,
  test_tools: NONE,
  doc_entrypoints: NONE,
  adopted_rules: NONE,
  preferred_options: {},
  option_ids: NONE,
  contexts: NONE,
  constraints: NONE,
  rules: NONE,
  practice: null,
  base_score: 0,
  score_breakdown: {},
  alternatives: NONE,
  recommended: false,
  applies_to: NONE,
  priority: 'default',
  checks: NONE,
  keywords: NONE,
  aliases: NONE,
  scope: null,
  applies_when: ANYWHERE,
  does_not_apply_when: ANYWHERE,
  risk_if_misapplied: null,
  status: 'active',
  maturity: 'stable',
  review_status: 'pending',
  source_evidence: NONE,
  session_refs: NONE,
  owner: null,
  reviewers: NONE,
  last_verified_at: null,
  stale_after_days: null,
  conflicts_with: NONE,
  supersedes: NONE,
  superseded_by: null,
  former_ids: NONE,
  renamed_by: null,
  duplicate_of: null,
  rejected_reason: null,
  rejected_at: null,
  verified_reason: null,
  verified_at: null,
  archive_reason: null,
  archived_at: null,
  rejected_by: null,
  verified_by: null,
  inferred_evidence: NONE,
  evidence_fingerprints: NONE,
  archived_by: null,
  reviewed_by: null,
  reviewed_at: null,
  review_reason: null,
  former_maturity: null,
  copied_from: null,
  imported_from: NONE,
  import_hashes: NONE,
  date: null,
  topic: null,
  decision_summary: null,
  touched_files: NONE,
  derived_nodes: NONE,
  adopted_nodes: NONE,
  rejected_nodes: NONE,
  inferred_nodes: NONE,
  delivered_nodes: NONE,
  proposed_edits: NONE,
  task_text: null,
  recorded_by: null,
  recorded_at: null,
  started_at: null,
  ended_at: null,
  continues: null,
  agent: null,
  branch: null,
  input_hash: null,
  path: '',
  source_path: '',
  body: '',
  has_explicit_summary: false,
  broken: false,
  links: NONE,
  headings: NONE,
  lines: {},
  problems: NONE,
}

export function withDefaults(values: Partial<Note>): Note {
  return { ...DEFAULTS, ...values }
}

/** The inverse of `withDefaults`, which keeps the index small. */
export function withoutDefaults(note: Note): Partial<Note> {
  const values: Record<string, unknown> = {}
  let key: keyof Note
  for (key in note) if (note[key] !== DEFAULTS[key]) values[key] = note[key]
  return values
}

export function isNode(note: Pick<Note, 'broken' | 'type'>): boolean {
  return !note.broken && note.type !== 'session'
}

/** Where to point at a field, or at one item of it. */
export function lineOf(note: Note, field: string, item?: string): number {
  return note.lines[`${field}/${item ?? ''}`] ?? note.lines[field] ?? note.lines.id ?? 1
}
