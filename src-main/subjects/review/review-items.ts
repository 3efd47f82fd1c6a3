import { unlessRefused } from '../../base/errors'
import { normaliseEvidence, type Evidence } from '../../notes/evidence/evidence'
import { setFields } from '../../notes/front-matter/edit'
import { writeNote } from '../../notes/front-matter/serialize'
import type { NoteType } from '../../notes/layout'
import type { Note } from '../../notes/note'
import {
  changedSince,
  changingFields,
  effectOf,
  openEdits,
  type BatchProposal,
  type FieldChange,
  type Proposal,
  type ProposedEdit,
  type SingleProposal,
} from '../../notes/proposal'
import { readNote } from '../../notes/read-note'
import type { Check } from '../../notes/schema'
import { isRetired, POOL_SIZE } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import { describeDrift, type DriftedCitation } from '../drift/drift'
import { triggersOfNote } from '../rules/note-triggers'
import type { Triggers } from '../rules/triggers'
import { optionsDecidedWith } from './companions'
import type { NoteVersion } from './note-change'
import { planGovernance, PROMOTION_REASON } from './plan'
import type { ReviewAction, Revision } from './review-action'

export interface ReviewItem {
  kind: 'note' | 'edit' | 'duplicate' | 'promotion' | 'eviction' | 'drift' | 'source' | 'conflict'
  /** What to decide on, then what it concerns: an edit's note, a duplicate's keeper or an eviction's practice. */
  ids: [string, ...string[]]
  type: NoteType | null
  title: string
  summary: string
  /** Relative to the project root. */
  path: string
  reason: string
  evidence: Evidence[]
  /** Each can be sent to `decide` as it is. The first is the usual one. */
  actions: ReviewAction[]
  /** The revisions behind the item. Sent with one of `actions`, they keep it from deciding on anything newer. */
  shown?: Revision[]
  /** Of a practice: the options that share its verdict. */
  options?: { id: string; evidence: Evidence[] }[]
  /** Of an edit: what accepting does, and the fields that changed since it was proposed. */
  changes?: FieldChange[]
  conflicts?: string[]
  /** Of a batch proposal: the same for each of its notes. */
  edits?: EditOfBatch[]
  /** What `reason` is made of, for a face that words it in another language. */
  facts?: ReviewFacts
  drifted?: DriftedCitation[]
  /** Of a rule, or of an edit of triggers or checks: when it is given, and what accepting it would enforce. */
  rule?: { strong: boolean; triggers: Triggers; except: string[]; checks: Check[] }
  /** Of a conflict: the rule that says the opposite. */
  rival?: Rival
}

export interface Rival {
  id: string
  path: string
  text: string
  /** `path:line`, if it is no note. */
  passage?: string
}

export interface EditOfBatch {
  id: string
  title: string
  /** The note is gone or broken. */
  missing: boolean
  changes: FieldChange[]
  conflicts: string[]
  /** The note's terms once the edit is in it. */
  rule?: ReviewItem['rule']
}

interface ReviewFacts {
  by?: string | null
  session?: string | null
  /** `project/id` of the practice or option that this one is a copy of. */
  copiedFrom?: string
  adoptions?: number
  likeness?: Likeness
  /** Of an imported note: its source, whether that is gone, and what the passage says now. */
  file?: string
  missing?: boolean
  wording?: string
}

const LIKENESS = { 'same-title': 'title', 'same-summary': 'summary', 'high-keyword-overlap': 'keywords' } as const
type Likeness = (typeof LIKENESS)[keyof typeof LIKENESS]

export function itemFor(
  note: Note,
  kind: ReviewItem['kind'],
  reason: string,
  actions: ReviewAction[],
  other?: Note,
): ReviewItem {
  const { id, type, title, summary, path, source_evidence: evidence } = note
  const item: ReviewItem = {
    kind,
    ids: other ? [id, other.id] : [id],
    type,
    title,
    summary,
    path,
    reason,
    evidence,
    actions,
  }
  if (type !== 'rule' || !['note', 'conflict', 'promotion'].includes(kind)) return item
  return { ...item, rule: termsOf(note) }
}

function termsOf(note: Note): NonNullable<ReviewItem['rule']> {
  const { priority, does_not_apply_when, checks } = note
  return {
    strong: priority === 'strong',
    triggers: triggersOfNote(note),
    except: does_not_apply_when.path_prefixes,
    checks,
  }
}

const TERM_FIELDS = ['priority', 'always', 'applies_when', 'does_not_apply_when', 'checks']

/** Undefined if the edit leaves them as they are, or cannot be written into its note. */
function termsAfter({ note, text }: NoteVersion, { changes }: ProposedEdit): ReviewItem['rule'] {
  const fields = Object.entries(changingFields(text, changes)).filter(([field]) => TERM_FIELDS.includes(field))
  if (fields.length === 0) return undefined
  return unlessRefused(() => termsOf(readNote(note.path, setFields(text, Object.fromEntries(fields), note.path))))
}

/** What awaits a person among the notes themselves. */
export function noteItems(vault: Vault): ReviewItem[] {
  const { duplicates, promotions, evictions } = planGovernance(vault)
  const planned = new Set([...promotions, ...evictions.map(({ note }) => note)])
  const proposed = vault
    .nodes()
    .filter((note) => note.maturity === 'incubating' && note.review_status === 'pending')
    .filter((note) => note.type !== 'project_profile' && !isRetired(note) && !planned.has(note))
  const otherwise = (id: string): ReviewAction[] => [
    { action: 'reject', id },
    { action: 'archive', id },
  ]

  return [
    ...proposed.map((note) => {
      const {
        id,
        session_refs: [session],
        imported_from: [source],
      } = note
      const reason = session
        ? `Proposed in ${session}.`
        : source
          ? `Imported from ${source}.`
          : note.copied_from
            ? `Copied from ${note.copied_from}.`
            : 'Nobody has reviewed it.'
      const actions: ReviewAction[] = [{ action: 'accept', id }, ...otherwise(id)]
      const facts = { session, file: source, copiedFrom: note.copied_from ?? undefined }
      const options = optionsDecidedWith(vault, note).map((one) => ({ id: one.id, evidence: one.source_evidence }))
      return { ...itemFor(note, 'note', reason, actions), facts, ...(options.length > 0 && { options }) }
    }),
    ...duplicates.map(({ note, keeper, reason }) => {
      const actions: ReviewAction[] = [
        { action: 'link-duplicate', id: note.id, other: keeper.id },
        { action: 'link-duplicate', id: keeper.id, other: note.id },
        { action: 'supersede', id: keeper.id, other: note.id },
      ]
      const likeness = LIKENESS[reason]
      return {
        ...itemFor(note, 'duplicate', `It repeats the ${likeness} of ${keeper.id}.`, actions, keeper),
        facts: { likeness },
      }
    }),
    ...promotions.map((note) => {
      const adoptions = vault.usage(note).adopted_count
      const actions: ReviewAction[] = [
        { action: 'promote', id: note.id, reason: PROMOTION_REASON },
        ...otherwise(note.id),
      ]
      return { ...itemFor(note, 'promotion', `Adopted ${adoptions} times.`, actions), facts: { adoptions } }
    }),
    ...evictions.map(({ note, practice, reason }) => {
      const actions: ReviewAction[] = [
        { action: 'reject', id: note.id, reason },
        { action: 'archive', id: note.id },
      ]
      return itemFor(note, 'eviction', `It is not among the best ${POOL_SIZE} of ${practice.id}.`, actions, practice)
    }),
  ]
}

/** A note cannot be verified while it cites code that is not there. */
export function driftItem(note: Note, drifted: DriftedCitation[]): ReviewItem {
  const { id } = note
  const actions: ReviewAction[] = []
  if (drifted.every(({ state }) => state === 'changed')) actions.push({ action: 'verify', id })
  if (note.type !== 'project_profile') actions.push({ action: 'archive', id })
  return { ...itemFor(note, 'drift', drifted.map(describeDrift).join(' '), actions), drifted }
}

function originOf({ proposed_by, session }: Proposal): string {
  return `Proposed by ${proposed_by ?? 'an agent'}${session ? ` in ${session}` : ''}.`
}

export function batchItem(proposal: BatchProposal, versionOf: (id: string) => NoteVersion | undefined): ReviewItem {
  const { id, path, title, proposed_by, session } = proposal
  const edits = openEdits(proposal).map((edit): EditOfBatch => {
    const target = versionOf(edit.target)
    if (!target) return { id: edit.target, title: edit.target, missing: true, changes: [], conflicts: [] }
    const { note, text } = target
    return {
      id: note.id,
      title: note.title,
      missing: false,
      changes: effectOf(edit, text),
      conflicts: changedSince(edit, text),
      rule: termsAfter(target, edit),
    }
  })
  const actions: ReviewAction[] = [{ action: 'reject', id }]
  if (edits.some(({ missing, conflicts }) => !missing && conflicts.length === 0))
    actions.unshift({ action: 'accept', id })
  if (edits.some(({ conflicts }) => conflicts.length > 0)) actions.push({ action: 'accept', id, force: true })
  return {
    kind: 'edit',
    ids: [id, ...edits.map((edit) => edit.id)],
    type: null,
    title,
    summary: '',
    path,
    reason: originOf(proposal),
    evidence: [],
    actions,
    edits,
    facts: { by: proposed_by, session },
  }
}

/** `target` is the note that the proposal edits, unless that is gone. */
export function editItem(proposal: SingleProposal, target: NoteVersion | undefined): ReviewItem {
  const { id, path, title, proposed_by, session } = proposal
  const rejecting: ReviewAction = { action: 'reject', id }
  if (!target) {
    const reason = `Its note ${proposal.target} is missing or broken.`
    return {
      kind: 'edit',
      ids: [id, proposal.target],
      type: null,
      title,
      summary: '',
      path,
      reason,
      evidence: [],
      actions: [rejecting],
    }
  }
  const { note, text } = target
  const conflicts = changedSince(proposal, text)
  const origin = originOf(proposal)
  const reason = conflicts.length ? `${origin} The note has since changed in: ${conflicts.join(', ')}.` : origin
  const added = readNote(path, writeNote({ source_evidence: proposal.changes.source_evidence }, '')).source_evidence
  const actions: ReviewAction[] = conflicts.length
    ? [rejecting, { action: 'accept', id, force: true }]
    : [{ action: 'accept', id }, rejecting]
  return {
    ...itemFor(note, 'edit', reason, actions),
    ids: [id, note.id],
    path,
    evidence: normaliseEvidence([...added, ...note.source_evidence]),
    changes: effectOf(proposal, text),
    rule: termsAfter(target, proposal),
    conflicts,
    facts: { by: proposed_by, session },
  }
}
