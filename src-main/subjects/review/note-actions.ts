import { PkError } from '../../base/errors'
import { localDay, readDate } from '../../base/text/dates'
import { unique } from '../../base/text/order'
import { missingEvidenceOf } from '../../notes/evidence/missing'
import type { Fields } from '../../notes/front-matter/serialize'
import type { Note } from '../../notes/note'
import { isRetired } from '../../notes/vault/ranking'
import { requireResolved } from '../editing/nodes'
import { confirmedSource } from '../import/changed-notes'
import { PROMOTION_REASON } from './plan'
import type { Action } from './review-action'
import type { Sitting } from './review-batch'

const removing = (...names: string[]): Fields => Object.fromEntries(names.map((name) => [name, undefined]))
const NOT_REJECTED = removing('rejected_reason', 'rejected_at', 'rejected_by', 'duplicate_of')
const NOT_ARCHIVED = removing('archive_reason', 'archived_at', 'archived_by')

const refusal = (message: string): PkError => new PkError('invalid-input', message)

/** Remembers that the note was stable, for `restore`. */
function settingAside(node: Note): Fields & { maturity: 'incubating' } {
  return { maturity: 'incubating', ...(node.maturity === 'stable' && { former_maturity: 'stable' }) }
}

export async function promote(sitting: Sitting, node: Note, reason = 'manual-promote'): Promise<Action> {
  if (node.status === 'archived' || node.superseded_by) {
    const state = node.superseded_by ? `superseded by "${node.superseded_by}"` : 'archived'
    throw refusal(`"${node.id}" is ${state}. Restore it first.`)
  }
  requireResolved(sitting.authoring, node)
  const isDone = node.maturity === 'stable' && node.review_status === 'approved'
  // A promotion by the count of adoptions is nobody's look at the code, so it clears no drift.
  const { fields } = await sitting.tracker.track(node, { symbolsOnly: true, renew: reason !== PROMOTION_REASON })
  const approval = {
    review_status: 'approved',
    ...NOT_REJECTED,
    former_maturity: undefined,
    ...fields,
    ...sitting.signature(reason),
  }
  return { type: 'promote', ...sitting.update(node, { maturity: 'stable', ...(!isDone && approval) }), reason }
}

export function reject(sitting: Sitting, node: Note, reason = 'manual-reject', duplicateOf?: string): Action {
  const moved = sitting.update(node, {
    ...settingAside(node),
    review_status: 'rejected',
    rejected_reason: reason,
    rejected_at: sitting.at,
    rejected_by: sitting.by,
    duplicate_of: duplicateOf,
  })
  return { type: node.maturity === 'stable' ? 'demote' : 'reject', ...moved, reason }
}

export function linkDuplicate(sitting: Sitting, node: Note, original: Note, reason = 'manual-duplicate'): Action {
  if (original.id === node.id) throw refusal(`"${node.id}" cannot be a duplicate of itself.`)
  if (original.duplicate_of) {
    throw refusal(`"${original.id}" is itself a duplicate of "${original.duplicate_of}". Name the note that stays.`)
  }
  return { ...reject(sitting, node, reason, original.id), type: 'link-duplicate', duplicate_of: original.id }
}

export function archive(sitting: Sitting, node: Note, reason = 'manual-archive'): Action {
  const stamps = { archive_reason: reason, archived_at: sitting.at, archived_by: sitting.by }
  return { type: 'archive', ...sitting.update(node, { ...settingAside(node), status: 'archived', ...stamps }), reason }
}

export function supersede(sitting: Sitting, node: Note, successor: Note, reason = 'manual-supersede'): Action {
  if (successor.id === node.id) throw refusal(`"${node.id}" cannot supersede itself.`)
  if (isRetired(successor)) {
    throw refusal(`"${successor.id}" is rejected, archived or superseded, so it cannot take another note's place.`)
  }
  if (node.superseded_by !== successor.id) releaseSuccessor(sitting, node)
  const moved = sitting.update(node, { superseded_by: successor.id, ...sitting.signature(reason) })
  sitting.update(successor, { supersedes: unique([...successor.supersedes, node.id]) })
  return { type: 'supersede', ...moved, reason, superseded_by: successor.id }
}

function releaseSuccessor(sitting: Sitting, { id, superseded_by }: Note): void {
  if (!superseded_by || superseded_by === id || !sitting.authoring.project.vault.node(superseded_by)) return
  const successor = sitting.node(superseded_by)
  const others = successor.supersedes.filter((other) => other !== id)
  if (successor.supersedes.includes(id)) sitting.update(successor, { supersedes: others.length ? others : undefined })
}

/** Takes back a rejection, an archiving and a supersession alike. */
export function restore(sitting: Sitting, node: Note, reason = 'manual-restore'): Action {
  if (!isRetired(node))
    throw refusal(`"${node.id}" is not rejected, archived or superseded, so there is nothing to restore.`)
  const maturity = node.former_maturity === 'stable' ? 'stable' : node.maturity
  releaseSuccessor(sitting, node)
  const moved = sitting.update(node, {
    maturity,
    ...(node.review_status === 'rejected' && { review_status: maturity === 'stable' ? 'approved' : 'pending' }),
    ...(node.status === 'archived' && { status: 'active' }),
    ...NOT_REJECTED,
    ...NOT_ARCHIVED,
    ...removing('superseded_by', 'former_maturity'),
    ...sitting.signature(reason),
  })
  return { type: 'restore', ...moved, reason }
}

export async function verify(
  sitting: Sitting,
  node: Note,
  reason = 'manual-verify',
  verifiedAt?: string,
): Promise<Action> {
  const day = readDate(verifiedAt ?? localDay(sitting.now))
  if (!('date' in day)) throw refusal(`verifiedAt: "${verifiedAt ?? ''}" is not a clear date. Write YYYY-MM-DD.`)
  // A client may send the moment in UTC, whose day can be ahead of this machine's.
  if (day.date > localDay(sitting.now) && day.date > sitting.at.slice(0, 10)) {
    throw refusal(`verifiedAt: ${day.date} is in the future. Give the day on which the note was checked.`)
  }
  requireResolved(sitting.authoring, node)
  const { project } = sitting.authoring
  const { locate } = sitting.tracker.files
  const { fields, notFound } = await sitting.tracker.track(node, { renew: true })
  const gone = notFound.filter(({ path, fingerprint }) => fingerprint && locate(path) !== undefined)
  const missing = [
    ...missingEvidenceOf(node, { policy: project.policy(), exists: (path) => locate(path) !== undefined }),
    ...gone.map(({ citation }) => citation),
  ]
  if (missing.length) {
    const hint = notFound.some(({ fingerprint }) => fingerprint) ? ' If it moved, run "pk drift --fix" first.' : ''
    const message = `"${node.id}" cannot be verified, because its evidence is missing: ${missing.join(', ')}.${hint}`
    throw new PkError('refused', message, { file: node.path })
  }
  const moved = sitting.update(node, {
    last_verified_at: day.date,
    verified_reason: reason,
    verified_at: sitting.at,
    verified_by: sitting.by,
    ...fields,
    ...confirmedSource(project, node),
  })
  const not_found = notFound.length ? { not_found: notFound.map(({ citation }) => citation) } : {}
  return { type: 'verify', ...moved, path: moved.to, last_verified_at: day.date, reason, ...not_found }
}
