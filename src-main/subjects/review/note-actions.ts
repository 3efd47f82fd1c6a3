import { PkError } from '../../base/errors'
import { localDay, readDate } from '../../base/text/dates'
import { unique } from '../../base/text/order'
import { missingEvidenceOf } from '../../notes/evidence/missing'
import type { Fields } from '../../notes/front-matter/serialize'
import type { Note } from '../../notes/note'
import { isRetired } from '../../notes/vault/ranking'
import { requireResolved } from '../editing/nodes'
import { confirmedSource } from '../import/changed-notes'
import { listedSources } from '../rules/rulebook'
import { PROMOTION_REASON } from './plan'
import type { AppliedAction } from './review-action'
import type { ReviewBatch } from './review-batch'

const removing = (...names: string[]): Fields => Object.fromEntries(names.map((name) => [name, undefined]))
const NOT_REJECTED = removing('rejected_reason', 'rejected_at', 'rejected_by', 'duplicate_of')
const NOT_ARCHIVED = removing('archive_reason', 'archived_at', 'archived_by')

const refusal = (message: string): PkError => new PkError('invalid-input', message)

/** Remembers that the note was stable, for `restore`. */
function settingAside(node: Note): Fields & { maturity: 'incubating' } {
  return { maturity: 'incubating', ...(node.maturity === 'stable' && { former_maturity: 'stable' }) }
}

export async function promote(batch: ReviewBatch, node: Note, reason = 'manual-promote'): Promise<AppliedAction> {
  if (node.status === 'archived' || node.superseded_by) {
    const state = node.superseded_by ? `superseded by "${node.superseded_by}"` : 'archived'
    throw refusal(`"${node.id}" is ${state}. Restore it first.`)
  }
  requireResolved(batch.authoring, node)
  const isDone = node.maturity === 'stable' && node.review_status === 'approved'
  // A promotion by the count of adoptions is nobody's look at the code, so it clears no drift.
  const isJudged = reason !== PROMOTION_REASON
  const { fields } = await batch.tracker.track(node, { symbolsOnly: !isJudged, renew: isJudged })
  const approval = {
    review_status: 'approved',
    ...NOT_REJECTED,
    former_maturity: undefined,
    ...fields,
    ...batch.signature(reason),
  }
  return { type: 'promote', ...batch.update(node, { maturity: 'stable', ...(!isDone && approval) }), reason }
}

export function reject(batch: ReviewBatch, node: Note, reason = 'manual-reject', duplicateOf?: string): AppliedAction {
  const moved = batch.update(node, {
    ...settingAside(node),
    review_status: 'rejected',
    rejected_reason: reason,
    rejected_at: batch.at,
    rejected_by: batch.by,
    duplicate_of: duplicateOf,
  })
  return { type: node.maturity === 'stable' ? 'demote' : 'reject', ...moved, reason }
}

export function linkDuplicate(
  batch: ReviewBatch,
  node: Note,
  original: Note,
  reason = 'manual-duplicate',
): AppliedAction {
  if (original.id === node.id) throw refusal(`"${node.id}" cannot be a duplicate of itself.`)
  if (original.duplicate_of) {
    throw refusal(`"${original.id}" is itself a duplicate of "${original.duplicate_of}". Name the note that stays.`)
  }
  return { ...reject(batch, node, reason, original.id), type: 'link-duplicate', duplicate_of: original.id }
}

export function archive(batch: ReviewBatch, node: Note, reason = 'manual-archive'): AppliedAction {
  const stamps = { archive_reason: reason, archived_at: batch.at, archived_by: batch.by }
  return { type: 'archive', ...batch.update(node, { ...settingAside(node), status: 'archived', ...stamps }), reason }
}

export function supersede(batch: ReviewBatch, node: Note, successor: Note, reason = 'manual-supersede'): AppliedAction {
  if (successor.id === node.id) throw refusal(`"${node.id}" cannot supersede itself.`)
  if (isRetired(successor)) {
    throw refusal(`"${successor.id}" is rejected, archived or superseded, so it cannot take another note's place.`)
  }
  if (node.superseded_by !== successor.id) releaseSuccessor(batch, node)
  const moved = batch.update(node, { superseded_by: successor.id, ...batch.signature(reason) })
  batch.update(successor, { supersedes: unique([...successor.supersedes, node.id]) })
  return { type: 'supersede', ...moved, reason, superseded_by: successor.id }
}

function releaseSuccessor(batch: ReviewBatch, { id, superseded_by }: Note): void {
  if (!superseded_by || superseded_by === id || !batch.authoring.project.vault.node(superseded_by)) return
  const successor = batch.node(superseded_by)
  const others = successor.supersedes.filter((other) => other !== id)
  if (successor.supersedes.includes(id)) batch.update(successor, { supersedes: others.length ? others : undefined })
}

/** Takes back a rejection, an archiving and a supersession alike. */
export function restore(batch: ReviewBatch, node: Note, reason = 'manual-restore'): AppliedAction {
  if (!isRetired(node))
    throw refusal(`"${node.id}" is not rejected, archived or superseded, so there is nothing to restore.`)
  const maturity = node.former_maturity === 'stable' ? 'stable' : node.maturity
  releaseSuccessor(batch, node)
  const moved = batch.update(node, {
    maturity,
    ...(node.review_status === 'rejected' && { review_status: maturity === 'stable' ? 'approved' : 'pending' }),
    ...(node.status === 'archived' && { status: 'active' }),
    ...NOT_REJECTED,
    ...NOT_ARCHIVED,
    ...removing('superseded_by', 'former_maturity'),
    ...batch.signature(reason),
  })
  return { type: 'restore', ...moved, reason }
}

export async function verify(
  batch: ReviewBatch,
  node: Note,
  reason = 'manual-verify',
  verifiedAt?: string,
): Promise<AppliedAction> {
  const day = readDate(verifiedAt ?? localDay(batch.now))
  if (!('date' in day)) throw refusal(`verifiedAt: "${verifiedAt ?? ''}" is not a clear date. Write YYYY-MM-DD.`)
  // A client may send the moment in UTC, whose day can be ahead of this machine's.
  if (day.date > localDay(batch.now) && day.date > batch.at.slice(0, 10)) {
    throw refusal(`verifiedAt: ${day.date} is in the future. Give the day on which the note was checked.`)
  }
  requireResolved(batch.authoring, node)
  const { project } = batch.authoring
  const { locate } = batch.tracker.files
  const { fields, notFound } = await batch.tracker.track(node, { renew: true })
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
  const moved = batch.update(node, {
    last_verified_at: day.date,
    verified_reason: reason,
    verified_at: batch.at,
    verified_by: batch.by,
    ...fields,
    ...confirmedSource(project, node, await listedSources(project)),
  })
  const not_found = notFound.length ? { not_found: notFound.map(({ citation }) => citation) } : {}
  return { type: 'verify', ...moved, path: moved.to, last_verified_at: day.date, reason, ...not_found }
}
