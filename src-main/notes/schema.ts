import { z } from 'zod'
import type { Evidence } from './evidence/evidence'
import { FILED_TYPES, isBuiltInType, NOTE_TYPES, type NoteType } from './layout'

/** How a field is written, which decides how it is read and which control edits it. */
export type FieldKind =
  | 'text'
  | 'enum'
  | 'number'
  | 'boolean'
  | 'date'
  | 'id'
  | 'ids'
  | 'words'
  | 'literals'
  | 'paths'
  | 'evidence'
  | 'applicability'
  | 'scores'
  | 'checks'

/** A `relation` joins two nodes, an `outcome` is what a session did with a node, and an `origin` is a node's session. */
export type Role = 'relation' | 'outcome' | 'origin'

export interface FieldDefinition<Schema extends z.ZodType = z.ZodType> {
  kind: FieldKind
  schema: Schema
  /** The value on a note that does not write the field. */
  default: unknown
  /** A sentence, in which ` #`, brackets and other YAML signs are only text. */
  freeText?: boolean
  /** What the ids in the field stand for. */
  role?: Role
  /** The note types that use the field. It is read on any note. */
  on: readonly NoteType[]
  /** For `id`, `ids` and keyed `scores`: the types that it may name. */
  targets?: readonly NoteType[]
  values?: readonly string[]
  /** For `applicability`: the lists that it holds. */
  lists?: readonly ApplicabilityList[]
  /** Written by pk's own actions, so forms show it and do not offer it. */
  managed?: boolean
}

export const SCORE_PARTS = ['consistency', 'efficiency', 'maintainability', 'extensibility', 'risk'] as const
export const APPLICABILITY_KEYS = ['task_kinds', 'technologies', 'path_prefixes'] as const
/** The lists of `applies_when` that an action fires. Each item is literal text, and a list that is empty is absent. */
export const ACTION_KEYS = ['code', 'commands'] as const
type ApplicabilityList = (typeof APPLICABILITY_KEYS | typeof ACTION_KEYS)[number]

export const BOOLEANS = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
)
/** Between the items of a list that is written as one piece of text. */
export const LIST_SEPARATOR = /[,，、]/

/** Also in full-width digits. `1,5` and `1 000` are no numbers: they could be read in two ways. */
export function readNumber(written: string): number | undefined {
  const digits = written.trim().normalize('NFKC').replace('−', '-')
  return /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)$/.test(digits) ? Number(digits) : undefined
}

export function isActionKey(key: string | undefined): boolean {
  return ACTION_KEYS.some((known) => known === key)
}

const NODES = ['project_profile', ...FILED_TYPES] as const
const PROFILE = ['project_profile'] as const
const SESSION = ['session'] as const

const string = z.string()
const strings = z.array(string)
const optionalText = string.nullable()
const applicability = z.object({ task_kinds: strings, technologies: strings, path_prefixes: strings })
const withActions = applicability.extend({ code: strings.optional(), commands: strings.optional() })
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
  command: string.optional(),
  language: string.optional(),
  paths: strings.optional(),
  except: strings.optional(),
  message: string.optional(),
})

/** Code, or a command, that a rule forbids. Whether it can run is for lint to say, so that a half-written one stays editable. */
export type Check = z.output<typeof check>
export { check as checkSchema }
export const CHECK_KEYS = check.keyof().options

/** The keys within evidence and checks that hold a sentence. */
export const NESTED_FREE_TEXT = ['reason', 'observed_pattern', 'message'] as const

const NONE: never[] = []
/** The default of a field that states none. Notes share these values, which is safe as notes are never changed in memory. */
const EMPTY: Record<Exclude<FieldKind, 'enum'>, unknown> = {
  text: null,
  number: null,
  boolean: false,
  date: null,
  id: null,
  ids: NONE,
  words: NONE,
  literals: NONE,
  paths: NONE,
  evidence: NONE,
  applicability: { task_kinds: NONE, technologies: NONE, path_prefixes: NONE },
  scores: {},
  checks: NONE,
}

type Extra<Value> = Pick<FieldDefinition, 'targets' | 'managed' | 'freeText' | 'lists'> & { default?: Value }

function field<Schema extends z.ZodType>(
  kind: keyof typeof EMPTY,
  schema: Schema,
  on: readonly NoteType[],
  extra?: Extra<z.output<Schema>>,
): FieldDefinition<Schema> {
  return { kind, schema, on, default: EMPTY[kind], ...extra }
}

function choice<const Values extends readonly string[]>(
  values: Values,
  on: readonly NoteType[],
  unwritten: Values[number],
): FieldDefinition<z.ZodType<Values[number]>> {
  return { kind: 'enum', schema: z.enum(values), on, values, default: unwritten }
}

function withRole<const R extends Role, Schema extends z.ZodType>(
  role: R,
  definition: FieldDefinition<Schema>,
): FieldDefinition<Schema> & { role: R } {
  return { ...definition, role }
}

type Relation<Schema extends z.ZodType> = FieldDefinition<Schema> & { role: 'relation' }

const ids = (on: readonly NoteType[], targets: readonly NoteType[]): FieldDefinition<typeof strings> =>
  field('ids', strings, on, { targets })
const toMany = (on: readonly NoteType[], targets: readonly NoteType[]): Relation<typeof strings> =>
  withRole('relation', ids(on, targets))
const toOne = (on: readonly NoteType[], extra: Extra<never>): Relation<typeof optionalText> =>
  withRole('relation', field('id', optionalText, on, extra))
const sentence = (on: readonly NoteType[], extra?: Extra<never>): FieldDefinition<typeof optionalText> =>
  field('text', optionalText, on, { freeText: true, ...extra })
const stamp = (on: readonly NoteType[]): FieldDefinition<typeof optionalText> =>
  field('text', optionalText, on, { managed: true })

/** The one definition of front matter. It drives reading, validation, the editor's form and agents' inputs. */
export const NOTE_FIELDS = {
  id: field('text', string, NOTE_TYPES, { default: '' }),
  type: choice<readonly NoteType[]>(NOTE_TYPES, NOTE_TYPES, 'practice'),
  title: field('text', string, NOTE_TYPES, { default: '', freeText: true }),
  summary: field('text', string, NODES, { default: '', freeText: true }),

  tech: field('words', strings, NODES),
  build_tools: field('words', strings, PROFILE),
  test_tools: field('words', strings, PROFILE),
  doc_entrypoints: field('paths', strings, PROFILE),
  adopted_rules: toMany(PROFILE, ['rule']),
  preferred_options: withRole('relation', field('scores', scores, PROFILE, { targets: ['option'] })),

  option_ids: toMany(['practice'], ['option']),
  contexts: toMany(['practice'], ['context']),
  constraints: toMany(['practice', 'option'], ['constraint']),
  rules: toMany(['practice'], ['rule']),

  practice: toOne(['option'], { targets: ['practice'] }),
  base_score: field('number', z.number(), ['option'], { default: 0 }),
  score_breakdown: field('scores', scores, ['option']),
  alternatives: toMany(['option'], ['option']),
  recommended: field('boolean', z.boolean(), ['option']),

  applies_to: toMany(['rule'], ['practice', 'option']),
  priority: choice(['default', 'strong'], ['rule'], 'default'),
  checks: field('checks', z.array(check), ['rule']),
  /** The folders in which its commands concern it. Unlike `path_prefixes`, these fire for no edit. */
  command_scope: field('paths', strings, ['rule']),

  keywords: field('words', strings, NODES),
  requests: field('literals', strings, FILED_TYPES),
  always: field('boolean', z.boolean(), FILED_TYPES),
  aliases: field('words', strings, FILED_TYPES),
  scope: field('text', optionalText, FILED_TYPES),
  applies_when: field('applicability', withActions, FILED_TYPES, { lists: [...APPLICABILITY_KEYS, ...ACTION_KEYS] }),
  does_not_apply_when: field('applicability', applicability, FILED_TYPES, { lists: APPLICABILITY_KEYS }),
  risk_if_misapplied: sentence(FILED_TYPES),
  status: choice(['active', 'archived', 'recorded'], NOTE_TYPES, 'active'),
  maturity: choice(['stable', 'incubating'], NODES, 'stable'),
  review_status: choice(['pending', 'approved', 'rejected'], FILED_TYPES, 'pending'),
  source_evidence: field('evidence', evidence, NODES),
  session_refs: withRole('origin', ids(NODES, SESSION)),
  owner: field('text', optionalText, NODES),
  reviewers: field('words', strings, NODES),
  last_verified_at: field('date', optionalText, NODES),
  stale_after_days: field('number', z.number().min(0).nullable(), NODES),
  conflicts_with: toMany(FILED_TYPES, FILED_TYPES),
  supersedes: toMany(FILED_TYPES, FILED_TYPES),
  superseded_by: toOne(FILED_TYPES, { targets: FILED_TYPES }),

  former_ids: field('words', strings, NODES, { managed: true }),
  renamed_by: stamp(NODES),
  duplicate_of: toOne(FILED_TYPES, { targets: FILED_TYPES, managed: true }),
  rejected_reason: sentence(FILED_TYPES, { managed: true }),
  rejected_at: stamp(FILED_TYPES),
  verified_reason: sentence(NODES, { managed: true }),
  verified_at: stamp(NODES),
  archive_reason: sentence(FILED_TYPES, { managed: true }),
  archived_at: stamp(FILED_TYPES),
  rejected_by: stamp(FILED_TYPES),
  verified_by: stamp(NODES),
  /** The evidence that is only a list of the files that a session touched. It is never fingerprinted. */
  inferred_evidence: field('words', strings, NODES, { managed: true }),
  evidence_fingerprints: field('words', strings, NODES, { managed: true }),
  archived_by: stamp(FILED_TYPES),
  reviewed_by: stamp(FILED_TYPES),
  reviewed_at: stamp(FILED_TYPES),
  review_reason: sentence(FILED_TYPES, { managed: true }),
  former_maturity: stamp(FILED_TYPES),
  /** The project and the id that a copied note came from. */
  copied_from: stamp(FILED_TYPES),
  /** Who gave the rule to `pk remember`. */
  remembered_by: stamp(['rule']),
  imported_from: field('paths', strings, FILED_TYPES, { managed: true }),
  /** The blocks of those files that the note was made from. Without them the source is not watched. */
  import_hashes: field('words', strings, FILED_TYPES, { managed: true }),

  date: field('date', optionalText, SESSION),
  topic: sentence(SESSION),
  decision_summary: sentence(SESSION),
  touched_files: field('paths', strings, SESSION),
  derived_nodes: withRole('outcome', ids(SESSION, NODES)),
  adopted_nodes: withRole('outcome', ids(SESSION, NODES)),
  rejected_nodes: withRole('outcome', ids(SESSION, NODES)),
  /** The adoptions that were inferred from the task, and not stated. */
  inferred_nodes: field('words', strings, SESSION, { managed: true }),
  /** The notes and decisions that hooks gave the agent. Each counts as one hit. */
  delivered_nodes: field('words', strings, SESSION, { managed: true }),
  /** The stable notes to which the session proposed a change. */
  proposed_edits: field('words', strings, SESSION, { managed: true }),
  task_text: sentence(SESSION, { managed: true }),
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

export type FieldWithRole<R extends Role> = {
  [Name in FieldName]: (typeof NOTE_FIELDS)[Name] extends { role: R } ? Name : never
}[FieldName]

export function fieldsWithRole<R extends Role>(role: R): readonly FieldWithRole<R>[] {
  return FIELD_NAMES.filter((name): name is FieldWithRole<R> => NOTE_FIELDS[name].role === role)
}

export function isFieldName(key: string): key is FieldName {
  return Object.hasOwn(NOTE_FIELDS, key)
}

/** A team's type has the fields that all filed types share, which are those of a context. */
export function fieldsOfType(type: NoteType): FieldName[] {
  return FIELD_NAMES.filter((name) => NOTE_FIELDS[name].on.includes(isBuiltInType(type) ? type : 'context'))
}
