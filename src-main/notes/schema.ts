import { z } from 'zod'
import type { Evidence } from './evidence/evidence'
import { FILED_TYPES, NOTE_TYPES, type NoteType } from './layout'

/** How a field is written, which decides how it is read and which control edits it. */
type FieldKind =
  | 'text'
  | 'enum'
  | 'number'
  | 'boolean'
  | 'date'
  | 'id'
  | 'ids'
  | 'words'
  | 'paths'
  | 'evidence'
  | 'applicability'
  | 'scores'
  | 'checks'

export interface FieldDefinition<Schema extends z.ZodType = z.ZodType> {
  kind: FieldKind
  schema: Schema
  /** The note types that use the field. It is read on any note. */
  on: readonly NoteType[]
  /** For `id`, `ids` and keyed `scores`: the types that it may name. */
  targets?: readonly NoteType[]
  values?: readonly string[]
  /** Written by pk's own actions, so forms show it and do not offer it. */
  managed?: boolean
}

export const SCORE_PARTS = ['consistency', 'efficiency', 'maintainability', 'extensibility', 'risk'] as const
export const APPLICABILITY_KEYS = ['task_kinds', 'technologies', 'path_prefixes'] as const

const NODES = ['project_profile', ...FILED_TYPES] as const
const PROFILE = ['project_profile'] as const
const SESSION = ['session'] as const

const string = z.string()
const strings = z.array(string)
const optionalText = string.nullable()
const applicability = z.object({ task_kinds: strings, technologies: strings, path_prefixes: strings })
const scores = z.record(string, z.number())
const evidenceRecord = z
  .object({
    path: string,
    symbol: string.optional(),
    reason: string.optional(),
    observed_pattern: string.optional(),
    stability: string.optional(),
    last_verified_at: string.optional(),
  })
  .catchall(z.json())
const evidence: z.ZodType<Evidence[]> = z.array(z.union([string, evidenceRecord]))

const check = z.strictObject({
  pattern: string.optional(),
  regex: string.optional(),
  language: string.optional(),
  paths: strings.optional(),
  except: strings.optional(),
  message: string.optional(),
})

/** Code that a rule forbids. Whether it can run is for lint to say, so that a half-written one stays editable. */
export type Check = z.output<typeof check>
export const CHECK_KEYS = check.keyof().options

type Extra = Pick<FieldDefinition, 'targets' | 'managed'>

function field<Schema extends z.ZodType>(
  kind: FieldKind,
  schema: Schema,
  on: readonly NoteType[],
  extra?: Extra,
): FieldDefinition<Schema> {
  return { kind, schema, on, ...extra }
}

function choice<const Values extends readonly string[]>(
  values: Values,
  on: readonly NoteType[],
): FieldDefinition<z.ZodType<Values[number]>> {
  return { kind: 'enum', schema: z.enum(values), on, values }
}

const ids = (on: readonly NoteType[], targets: readonly NoteType[]): FieldDefinition<typeof strings> =>
  field('ids', strings, on, { targets })
const stamp = (on: readonly NoteType[]): FieldDefinition<typeof optionalText> =>
  field('text', optionalText, on, { managed: true })

/** The one definition of front matter. It drives reading, validation, the editor's form and agents' inputs. */
export const NOTE_FIELDS = {
  id: field('text', string, NOTE_TYPES),
  type: choice(NOTE_TYPES, NOTE_TYPES),
  title: field('text', string, NOTE_TYPES),
  summary: field('text', string, NODES),

  tech: field('words', strings, NODES),
  build_tools: field('words', strings, PROFILE),
  test_tools: field('words', strings, PROFILE),
  doc_entrypoints: field('paths', strings, PROFILE),
  adopted_rules: ids(PROFILE, ['rule']),
  preferred_options: field('scores', scores, PROFILE, { targets: ['option'] }),

  option_ids: ids(['practice'], ['option']),
  contexts: ids(['practice'], ['context']),
  constraints: ids(['practice', 'option'], ['constraint']),
  rules: ids(['practice'], ['rule']),

  practice: field('id', optionalText, ['option'], { targets: ['practice'] }),
  base_score: field('number', z.number(), ['option']),
  score_breakdown: field('scores', scores, ['option']),
  alternatives: ids(['option'], ['option']),
  recommended: field('boolean', z.boolean(), ['option']),

  applies_to: ids(['rule'], ['practice', 'option']),
  priority: choice(['default', 'strong'], ['rule']),
  checks: field('checks', z.array(check), ['rule']),

  keywords: field('words', strings, NODES),
  aliases: field('words', strings, FILED_TYPES),
  scope: field('text', optionalText, FILED_TYPES),
  applies_when: field('applicability', applicability, FILED_TYPES),
  does_not_apply_when: field('applicability', applicability, FILED_TYPES),
  risk_if_misapplied: field('text', optionalText, FILED_TYPES),
  status: choice(['active', 'archived', 'recorded'], NOTE_TYPES),
  maturity: choice(['stable', 'incubating'], NODES),
  review_status: choice(['pending', 'approved', 'rejected'], FILED_TYPES),
  source_evidence: field('evidence', evidence, NODES),
  session_refs: ids(NODES, SESSION),
  owner: field('text', optionalText, NODES),
  reviewers: field('words', strings, NODES),
  last_verified_at: field('date', optionalText, NODES),
  stale_after_days: field('number', z.number().min(0).nullable(), NODES),
  conflicts_with: ids(FILED_TYPES, FILED_TYPES),
  supersedes: ids(FILED_TYPES, FILED_TYPES),
  superseded_by: field('id', optionalText, FILED_TYPES, { targets: FILED_TYPES }),

  former_ids: field('words', strings, NODES, { managed: true }),
  renamed_by: stamp(NODES),
  duplicate_of: field('id', optionalText, FILED_TYPES, { targets: FILED_TYPES, managed: true }),
  rejected_reason: stamp(FILED_TYPES),
  rejected_at: stamp(FILED_TYPES),
  verified_reason: stamp(NODES),
  verified_at: stamp(NODES),
  archive_reason: stamp(FILED_TYPES),
  archived_at: stamp(FILED_TYPES),
  rejected_by: stamp(FILED_TYPES),
  verified_by: stamp(NODES),
  /** The evidence that is only a list of the files that a session touched. It is never fingerprinted. */
  inferred_evidence: field('words', strings, NODES, { managed: true }),
  evidence_fingerprints: field('words', strings, NODES, { managed: true }),
  archived_by: stamp(FILED_TYPES),
  reviewed_by: stamp(FILED_TYPES),
  reviewed_at: stamp(FILED_TYPES),
  review_reason: stamp(FILED_TYPES),
  former_maturity: stamp(FILED_TYPES),
  /** The project and the id that a copied note came from. */
  copied_from: stamp(FILED_TYPES),
  imported_from: field('paths', strings, FILED_TYPES, { managed: true }),
  /** The blocks of those files that the note was made from. Without them the source is not watched. */
  import_hashes: field('words', strings, FILED_TYPES, { managed: true }),

  date: field('date', optionalText, SESSION),
  topic: field('text', optionalText, SESSION),
  decision_summary: field('text', optionalText, SESSION),
  touched_files: field('paths', strings, SESSION),
  derived_nodes: ids(SESSION, NODES),
  adopted_nodes: ids(SESSION, NODES),
  rejected_nodes: ids(SESSION, NODES),
  /** The adoptions that were inferred from the task, and not stated. */
  inferred_nodes: field('words', strings, SESSION, { managed: true }),
  /** The notes and decisions that hooks gave the agent. Each counts as one hit. */
  delivered_nodes: field('words', strings, SESSION, { managed: true }),
  /** The stable notes to which the session proposed a change. */
  proposed_edits: field('words', strings, SESSION, { managed: true }),
  task_text: stamp(SESSION),
  recorded_by: stamp(SESSION),
  recorded_at: stamp(SESSION),
  started_at: stamp(SESSION),
  /** When a recovered session was last heard from. Any other ends as it is recorded. */
  ended_at: stamp(SESSION),
  /** The session that this file goes on from. Adoptions count once across both. */
  continues: stamp(SESSION),
  agent: stamp(SESSION),
  branch: stamp(SESSION),
  /** Tells a repeated recording from a continuation. */
  input_hash: stamp(SESSION),
} satisfies Record<string, FieldDefinition>

export type FieldName = keyof typeof NOTE_FIELDS
export type NoteFields = { [Name in FieldName]: z.output<(typeof NOTE_FIELDS)[Name]['schema']> }

export const FIELD_NAMES = Object.keys(NOTE_FIELDS) as FieldName[]

export function isFieldName(key: string): key is FieldName {
  return Object.hasOwn(NOTE_FIELDS, key)
}

export function fieldsOfType(type: NoteType): FieldName[] {
  return FIELD_NAMES.filter((name) => NOTE_FIELDS[name].on.includes(type))
}
