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

/** An edit of a note that waits for a person. Its file stays once it is decided. */
export interface Proposal {
  id: string
  /** Relative to the project root. */
  path: string
  title: string
  target: string
  status: (typeof STATUSES)[number]
  base_revision: string | null
  session: string | null
  proposed_by: string | null
  proposed_at: string | null
  /** New values; for the merged lists, the entries to add. */
  changes: Fields
  /** What the replaced fields held when the edit was proposed. */
  before: Fields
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
export function changedSince({ changes, before }: Proposal, text: string): string[] {
  const now = replacedValues(text, changingFields(text, changes))
  return Object.keys(now).filter((name) => !isSameValue(now[name], before[name]))
}

/** What accepting would do to the note as it stands now. */
export function effectOf({ changes }: Proposal, text: string): FieldChange[] {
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
}: Omit<Proposal, 'path'>): string {
  const { base_revision, session, proposed_by, proposed_at } = origin
  return writeNote(
    { id, type: 'proposal', title, target, status, proposed_by, proposed_at, session, base_revision, changes, before },
    `A proposed edit of [[${target}]]. \`changes\` holds the new values and \`before\` the old ones.\n\n` +
      `Decide with \`${pkCommand('accept', [id])}\` or \`${pkCommand('reject', [id])}\`.`,
  )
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
  const textOf = (key: string): string | null => {
    const value = fields[key] ?? null
    return typeof value === 'object' ? null : String(value).normalize('NFC')
  }
  const { changes, before = null } = fields
  const target = textOf('target')
  const status = STATUSES.find((known) => known === (textOf('status') ?? 'pending'))
  if (!target) return fault('A proposal needs a "target": the id of the note that it edits.', at('target'))
  if (!status) return fault(`A proposal's "status" is one of ${STATUSES.join(', ')}.`, at('status'))
  if (!isMapping(changes)) return fault('A proposal needs "changes": the new value of each field.', at('changes'))
  if (before !== null && !isMapping(before)) return fault('"before" takes indented "key: value" lines.', at('before'))
  const fixed = FIXED_FIELDS.find((name) => name in changes)
  if (fixed) return fault(`A proposal cannot change a note's "${fixed}".`, at('changes'))

  return {
    proposal: {
      id: textOf('id') ?? stemOf(path),
      path,
      title: textOf('title') ?? `Edit ${target}`,
      target,
      status,
      base_revision: textOf('base_revision'),
      session: textOf('session'),
      proposed_by: textOf('proposed_by'),
      proposed_at: textOf('proposed_at'),
      changes,
      before: before ?? {},
    },
  }
}
