import { unique } from '../../base/text/order'
import { asRecord, citationOf, normaliseEvidence, type Evidence } from '../evidence/evidence'
import type { Fields } from '../front-matter/serialize'
import { isMapping, type Data } from '../front-matter/tree'
import { typedFields } from '../front-matter/typed'
import { readNote } from '../read-note'

/** An update adds to these lists, where it replaces any other field. */
export const MERGED_FIELDS = ['session_refs', 'source_evidence']

/** The fields to set on the note with this text. Entries that its merged lists already hold stay as they are written. */
export function mergeUpdate(text: string, fields: Fields, sessionId?: string | null): Fields {
  const { session_refs: sessions, source_evidence: evidence, ...merged } = fields
  const written = typedFields(text)
  const note = readNote('', text)

  const givenSessions = [...asList(sessions), sessionId].filter((id) => typeof id === 'string')
  const newSessions = unique(givenSessions).filter((id) => id && !note.session_refs.includes(id))
  if (newSessions.length) merged.session_refs = [...entriesOf(written.session_refs, note.session_refs), ...newSessions]

  const cited = entriesOf(written.source_evidence, note.source_evidence)
  const withNew = normaliseEvidence(asList(evidence).filter(isEvidence)).reduce(withEvidence, cited)
  if (withNew !== cited) merged.source_evidence = withNew
  return merged
}

function asList(value: Data | undefined): Data[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value]
}

/** One line of text may hold several entries, which only the note's reader can tell apart. */
function entriesOf(written: Data | undefined, read: Data[]): Data[] {
  return typeof written === 'object' ? asList(written) : read
}

function isEvidence(value: Data): value is Evidence {
  return typeof value === 'string' || (isMapping(value) && typeof value.path === 'string')
}

/** The same list when the entry adds nothing. A record gains the keys that it lacks, and keeps those that it has. */
function withEvidence(cited: Data[], entry: Evidence): Data[] {
  const read = cited.map((item) => (isEvidence(item) ? normaliseEvidence([item])[0] : undefined))
  if (typeof entry === 'string')
    return read.some((item) => item && asRecord(item).path === entry) ? cited : [...cited, entry]

  const at = read.findIndex((item) => typeof item === 'object' && citationOf(item) === citationOf(entry))
  const record = cited[at]
  if (!isMapping(record)) return [...cited, entry]
  const lacking = Object.entries(entry).filter(([key]) => (record[key] ?? '') === '')
  return lacking.length ? cited.with(at, { ...record, ...Object.fromEntries(lacking) }) : cited
}
