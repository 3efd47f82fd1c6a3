import type { Problem } from '../base/problem'
import { unique } from '../base/text/order'
import { positionsIn, toLf } from '../base/text/positions'
import { isSameValue } from '../base/text/same-value'
import { pkCommand } from '../base/text/shell'
import { withSummary } from './authoring/compose'
import { MERGED_FIELDS, mergeUpdate } from './authoring/merge'
import { readFrontMatter } from './front-matter/read'
import { definedEntries, writeNote, type Fields } from './front-matter/serialize'
import { isMapping, type Data } from './front-matter/tree'
import { typedFields } from './front-matter/typed'
import { stemOf } from './layout'
import { findSection } from './markdown'
import { readNote } from './read-note'
import { isFieldName } from './schema'

const STATUSES = ['pending', 'accepted', 'rejected'] as const

/** Other notes depend on these, so no edit changes them. */
export const FIXED_FIELDS = ['id', 'type']

/** A new summary also changes the body's Summary section, which may say more than the field does. */
const SUMMARY_SECTION = 'summary_section'

export interface ProposedEdit {
  target: string
  /** New values; for the merged lists, the entries to add. */
  changes: Fields
  /** What the replaced fields held when the edit was proposed. */
  before: Fields
}

/** A file that waits for a person. It stays once it is decided. */
interface ProposalFile {
  id: string
  /** Relative to the project root. */
  path: string
  title: string
  status: (typeof STATUSES)[number]
  session: string | null
  proposed_by: string | null
  proposed_at: string | null
}

export interface SingleProposal extends ProposalFile, ProposedEdit {
  base_revision: string | null
}

/** Edits of many notes, decided at once. It has no `target`, so a release that knows no batches applies none of it. */
export interface BatchProposal extends ProposalFile {
  edits: ProposedEdit[]
  /** The targets whose edits are in their notes. It stays pending while others are left. */
  applied: string[]
}

export type Proposal = SingleProposal | BatchProposal

/** Those that accepting it would apply. */
export function openEdits(proposal: Proposal): ProposedEdit[] {
  return 'edits' in proposal ? proposal.edits.filter(({ target }) => !proposal.applied.includes(target)) : [proposal]
}

export function isSameEdit(a: ProposedEdit, b: ProposedEdit): boolean {
  return a.target === b.target && isSameValue(a.changes, b.changes) && isSameValue(a.before, b.before)
}

export interface FieldChange {
  field: string
  before: Data
  after: Data
}

function summarySection(body: string): string | undefined {
  const section = findSection(body, 'Summary')
  return section && toLf(body.slice(section.start, section.end)).trim()
}

/** What these fields mean in a note, however they are written. */
function valuesIn(text: string, names: string[]): Fields {
  const note = readNote('', text)
  const written = typedFields(text)
  const values: Fields = Object.fromEntries(
    names.map((name) => [name, isFieldName(name) ? note[name] : Object.hasOwn(written, name) ? written[name] : null]),
  )
  const stated = names.includes('summary') && summarySection(note.body)
  if (stated && stated.split(/\s+/).join(' ') !== note.summary) values[SUMMARY_SECTION] = stated
  return values
}

/** Those of the fields that would change the note. */
export function changingFields(text: string, fields: Fields): Fields {
  const merged = mergeUpdate(text, fields)
  const current = valuesIn(text, Object.keys(fields))
  return Object.fromEntries(
    definedEntries(fields).filter(([name, value]) =>
      MERGED_FIELDS.includes(name) ? name in merged : !isSameValue(value, current[name]),
    ),
  )
}

/** What `changes` would overwrite in the note. Adding to a merged list overwrites nothing. */
export function replacedValues(text: string, changes: Fields): Fields {
  const replaced = Object.keys(changes).filter((name) => !MERGED_FIELDS.includes(name))
  return valuesIn(text, replaced)
}

/** The fields that someone has given a third value since the edit was proposed. */
export function changedSince({ changes, before }: ProposedEdit, text: string): string[] {
  const now = replacedValues(text, changingFields(text, changes))
  return Object.keys(now).filter((name) => !isSameValue(now[name], before[name]))
}

/** What accepting would do to the note as it stands now. */
export function effectOf({ changes }: ProposedEdit, text: string): FieldChange[] {
  const after = mergeUpdate(text, changingFields(text, changes))
  const before = valuesIn(text, Object.keys(after))
  if (SUMMARY_SECTION in before && typeof after.summary === 'string') {
    after[SUMMARY_SECTION] = summarySection(readNote('', withSummary(text, readNote('', text), after.summary)).body)
  }
  return unique([...Object.keys(after), ...Object.keys(before)]).map((field) => ({
    field,
    before: before[field] ?? null,
    after: after[field] ?? null,
  }))
}

export function writeProposal({
  id,
  title,
  target,
  status,
  changes,
  before,
  ...origin
}: Omit<SingleProposal, 'path'>): string {
  const { base_revision, session, proposed_by, proposed_at } = origin
  return writeNote(
    { id, type: 'proposal', title, target, status, proposed_by, proposed_at, session, base_revision, changes, before },
    `A proposed edit of [[${target}]]. \`changes\` holds the new values and \`before\` the old ones.\n\n` +
      howToDecide(id),
  )
}

export function writeBatchProposal({ id, edits, ...origin }: Omit<BatchProposal, 'path' | 'applied'>): string {
  const { title, status, proposed_by, proposed_at, session } = origin
  return writeNote(
    { id, type: 'proposal', title, status, proposed_by, proposed_at, session, edits: edits.map(editAsData) },
    `Proposed edits, one for each \`target\`. \`changes\` holds the new values and \`before\` the old ones.\n\n` +
      `To leave one out, delete its lines. ${howToDecide(id)}`,
  )
}

export function editAsData({ target, changes, before }: ProposedEdit): Data {
  return {
    target,
    changes: Object.fromEntries(definedEntries(changes)),
    before: Object.fromEntries(definedEntries(before)),
  }
}

function howToDecide(id: string): string {
  return `Decide with \`${pkCommand('accept', [id])}\` or \`${pkCommand('reject', [id])}\`.`
}

function asText(value: Data | undefined = null): string | null {
  return typeof value === 'object' ? null : String(value).normalize('NFC')
}

function readEdit(fields: Fields): ProposedEdit | { key: string; message: string } {
  const { changes, before = null } = fields
  const target = asText(fields.target)
  if (!target) return { key: 'target', message: 'A proposal needs a "target": the id of the note that it edits.' }
  if (!isMapping(changes))
    return { key: 'changes', message: 'A proposal needs "changes": the new value of each field.' }
  if (before !== null && !isMapping(before))
    return { key: 'before', message: '"before" takes indented "key: value" lines.' }
  const fixed = FIXED_FIELDS.find((name) => name in changes)
  if (fixed) return { key: 'changes', message: `A proposal cannot change a note's "${fixed}".` }
  return { target, changes, before: before ?? {} }
}

/** Never throws: a file that is no whole proposal gives its problem. */
export function readProposal(path: string, text: string): { proposal: Proposal } | { problem: Problem } {
  const { entries, error } = readFrontMatter(text)
  const fault = (message: string, offset: number, code = 'invalid-field'): { problem: Problem } => ({
    problem: { code, severity: 'error', message, line: positionsIn(text)({ start: offset, end: offset }).line },
  })
  if (error) return fault(error.message, error.offset, error.code)
  const at = (key: string): number => entries.findLast((entry) => entry.key === key)?.start ?? 0
  const repeated = entries.find(({ key, start }) => at(key) !== start)
  if (repeated) return fault(`"${repeated.key}" is written more than once; keep one.`, repeated.start, 'duplicate-key')

  const fields = typedFields(text)
  const status = STATUSES.find((known) => known === (asText(fields.status) ?? 'pending'))
  if (!status) return fault(`A proposal's "status" is one of ${STATUSES.join(', ')}.`, at('status'))
  const file = (title: string): ProposalFile => ({
    id: asText(fields.id) ?? stemOf(path),
    path,
    title: asText(fields.title) ?? title,
    status,
    session: asText(fields.session),
    proposed_by: asText(fields.proposed_by),
    proposed_at: asText(fields.proposed_at),
  })

  if (!('edits' in fields)) {
    const edit = readEdit(fields)
    if ('message' in edit) return fault(edit.message, at(edit.key))
    return { proposal: { ...file(`Edit ${edit.target}`), ...edit, base_revision: asText(fields.base_revision) } }
  }
  if ('target' in fields) return fault('A proposal has either a "target" or "edits", not both.', at('target'))
  if (!Array.isArray(fields.edits)) return fault('"edits" takes a list, with an item for each note.', at('edits'))
  const edits = new Map<string, ProposedEdit>()
  for (const [n, item] of fields.edits.entries()) {
    const edit = readEdit(isMapping(item) ? item : {})
    if ('message' in edit) return fault(`Item ${n + 1} of "edits": ${edit.message}`, at('edits'))
    if (edits.has(edit.target)) return fault(`"edits" names "${edit.target}" twice; keep one.`, at('edits'))
    edits.set(edit.target, edit)
  }
  const applied = [fields.applied].flat().flatMap((target) => asText(target) ?? [])
  return { proposal: { ...file('Edits of several notes'), edits: [...edits.values()], applied } }
}
