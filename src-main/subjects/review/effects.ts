import { oneLine } from '../../base/text/excerpt'
import { isSameValue } from '../../base/text/same-value'
import { asRecord } from '../../notes/evidence/evidence'
import { isNode } from '../../notes/layout'
import type { Note } from '../../notes/note'
import type { Check } from '../../notes/schema'
import { isRetired } from '../../notes/vault/ranking'

/** One thing that merging a note's change would do to what agents are told, or would say in a person's name. */
export type Effect =
  | { kind: 'stable' | 'no-longer-stable' | 'no-longer-strong' }
  | { kind: 'strong' | 'reworded'; text: string }
  | { kind: 'check' | 'check-removed'; check: Check }
  | { kind: 'approved' | 'reviewed' | 'verified'; by: string | null }

/** A missing version is a note that the branch adds or removes. */
export function effectsOf(before: Note | undefined, after: Note | undefined): Effect[] {
  return [...changesOfForce(inUse(before), inUse(after)), ...(after ? claimsOf(before, after) : [])]
}

/** A broken or retired note is given to no agent, just as a removed one. */
function inUse(note: Note | undefined): Note | undefined {
  return note && isNode(note) && !isRetired(note) ? note : undefined
}

const isStable = (note: Note | undefined): boolean => note?.maturity === 'stable'
const isStrong = (note: Note | undefined): boolean => note?.type === 'rule' && note.priority === 'strong'
const wordingOf = (note: Note | undefined): string => (note ? oneLine(`${note.summary} ${note.body}`) : '')

function changesOfForce(before: Note | undefined, after: Note | undefined): Effect[] {
  const effects: Effect[] = []
  const isPromoted = isStable(after) && !isStable(before)
  const isDemoted = isStable(before) && !isStable(after)
  if (isPromoted) effects.push({ kind: 'stable' })
  if (isDemoted) effects.push({ kind: 'no-longer-stable' })

  const text = wordingOf(after)
  if (isStrong(after) && (isPromoted || !isStrong(before))) effects.push({ kind: 'strong', text })
  else if (isStrong(after) && text !== wordingOf(before)) effects.push({ kind: 'reworded', text })
  if (isStrong(before) && (isDemoted || !isStrong(after))) effects.push({ kind: 'no-longer-strong' })

  for (const check of checksOnlyIn(after, isPromoted ? undefined : before)) effects.push({ kind: 'check', check })
  for (const check of checksOnlyIn(before, isDemoted ? undefined : after))
    effects.push({ kind: 'check-removed', check })
  return effects
}

export function checksOnlyIn(note: Pick<Note, 'checks'> | undefined, other: Pick<Note, 'checks'> | undefined): Check[] {
  return note?.checks.filter((check) => !other?.checks.some((known) => isSameValue(known, check))) ?? []
}

/** Anyone who can write the file can write these fields, so each is only a claim. */
function claimsOf(before: Note | undefined, after: Note): Effect[] {
  const isNew = (values: (note: Note) => (string | null | undefined)[]): boolean => {
    const known = before ? values(before) : []
    return values(after).some((value) => value && !known.includes(value))
  }
  const isApproved = after.review_status === 'approved'
  const isSigned = isNew((note) => [note.reviewed_by, note.reviewed_at, ...note.reviewers])
  const isVerified = isNew((note) => [
    note.verified_by,
    note.verified_at,
    note.last_verified_at,
    ...note.source_evidence.map((entry) => asRecord(entry).last_verified_at),
  ])
  const effects: Effect[] = []
  if (isSigned || (isApproved && before?.review_status !== 'approved')) {
    effects.push({
      kind: isApproved ? 'approved' : 'reviewed',
      by: after.reviewed_by ?? (after.reviewers.join(', ') || null),
    })
  }
  if (isVerified) effects.push({ kind: 'verified', by: after.verified_by })
  return effects
}
