import { applySplices, lineEndingOf } from '../../base/text/positions'
import { asRecord, citationOf, type Evidence } from '../evidence/evidence'
import { setFields, writtenFields } from '../front-matter/edit'
import { readFrontMatter } from '../front-matter/read'
import type { Fields } from '../front-matter/serialize'
import { canonicalKey } from '../front-matter/tree'
import { stemOf } from '../layout'
import { findWikiLinks } from '../markdown'
import type { Note } from '../note'
import { isFieldName, NOTE_FIELDS, type FieldName } from '../schema'
import { reviseNode, writeSections } from './compose'

/** What the other project has. */
export interface Destination {
  hasNote(name: string): boolean
  hasFile(cited: string): boolean
}

/** Like the managed fields, these record one team's decisions, so a copy for another team drops them. */
const LEFT_BEHIND: FieldName[] = [
  'recommended',
  'session_refs',
  'owner',
  'reviewers',
  'last_verified_at',
  'supersedes',
  'superseded_by',
]
const RELATIONS = ['option_ids', 'contexts', 'constraints', 'rules', 'alternatives', 'conflicts_with'] as const

/** A note's text as an unreviewed proposal in another project. `fields` are set as well. */
export function asProposal(note: Note, text: string, origin: string, destination: Destination, fields: Fields): string {
  const isLeft = (key: string): boolean =>
    isFieldName(key) && (NOTE_FIELDS[key].managed === true || LEFT_BEHIND.includes(key))
  const left = Object.keys(writtenFields(text)).map(canonicalKey).filter(isLeft)
  const relations = RELATIONS.flatMap((field): [string, string[]][] => {
    const kept = note[field].filter((id) => destination.hasNote(id))
    return kept.length < note[field].length ? [[field, kept]] : []
  })
  const absent = note.source_evidence.filter((entry) => !destination.hasFile(asRecord(entry).path))
  const cleared = setFields(text, Object.fromEntries(left.map((key) => [key, undefined])), note.path)
  const revised = reviseNode(note.path, cleared, {
    ...Object.fromEntries(relations),
    ...(absent.length > 0 && { source_evidence: note.source_evidence.filter((entry) => !absent.includes(entry)) }),
    status: 'active',
    maturity: 'incubating',
    review_status: 'pending',
    ...fields,
  })
  return withEvidenceElsewhere(withoutLooseLinks(revised, destination), absent, origin)
}

const ATTACHMENT = /\.(?!md$)[a-z]\w{1,4}$/i

/** A link or an embed of a note that stayed behind becomes its words. */
function withoutLooseLinks(text: string, destination: Destination): string {
  const bodyStart = readFrontMatter(text).block?.bodyStart ?? 0
  const splices = findWikiLinks(text.slice(bodyStart))
    .filter(
      ({ embed, target }) => !(embed && ATTACHMENT.test(target)) && target && !destination.hasNote(stemOf(target)),
    )
    .map(({ start, end, label }) => ({ start: bodyStart + start, end: bodyStart + end, insert: label }))
  return applySplices(text, splices)
}

/** The reviewer still learns where the practice can be seen at work. */
function withEvidenceElsewhere(text: string, evidence: Evidence[], origin: string): string {
  if (evidence.length === 0) return text
  const lines = evidence.map((entry) =>
    [`- \`${citationOf(entry)}\``, asRecord(entry).reason].filter(Boolean).join(': '),
  )
  const section = writeSections([[`Evidence in ${origin}`, lines.join('\n')]])
  return text.trimEnd() + `\n\n${section}\n`.replaceAll('\n', lineEndingOf(text))
}
