import { PkError } from '../../base/errors'
import type { Note } from '../../notes/note'
import { isRetired } from '../../notes/vault/ranking'
import { openEdits } from '../../notes/proposal'
import { duplicateReason } from '../../notes/vault/rejection'
import { requireResolved } from '../editing/nodes'
import { optionsRetiredWith, pendingOptions, retiredWith } from './companions'
import { archive, linkDuplicate, promote, reject, restore, supersede, verify } from './note-actions'
import { planGovernance, PROMOTION_REASON } from './plan'
import { acceptProposal, rejectProposal } from './proposal-actions'
import type { AppliedAction, ReviewAction } from './review-action'
import type { ReviewBatch } from './review-batch'

/** Plans one decision. Every face and every bulk action comes through here. */
export async function decide(batch: ReviewBatch, decision: ReviewAction): Promise<AppliedAction> {
  await batch.revisions.refuseStale(decision)
  const { action, id, force, verifiedAt } = decision
  const reason = decision.reason?.trim() || undefined
  const { index, vault } = batch.authoring.project
  const [proposal] = vault.node(id) ? [] : index.documents('proposal', id.normalize('NFC'))
  if (proposal) {
    if (action === 'accept') return acceptProposal(batch, proposal, reason, force)
    if (action === 'reject') return rejectProposal(batch, proposal, reason)
    throw new PkError('invalid-input', `"${id}" is a proposed edit, which can only be accepted or rejected.`)
  }

  const node = action === 'verify' ? batch.node(id) : batch.filedNode(id)
  if (action === 'accept' && node.maturity === 'stable') refuseInPlaceOfEdit(batch, node)
  const other = (): Note => {
    if (decision.other) return batch.filedNode(decision.other)
    throw new PkError('invalid-input', `other: ${action} needs the id of the note that stays.`)
  }
  const plans: Record<ReviewAction['action'], () => AppliedAction | Promise<AppliedAction>> = {
    accept: () => acceptWithOptions(batch, node, reason ?? 'manual-accept'),
    promote: () => promoteAsRecorded(batch, node, reason),
    reject: () => retiringOptions(batch, node, reject(batch, node, reason)),
    archive: () => retiringOptions(batch, node, archive(batch, node, reason)),
    restore: () => withOptions(restore(batch, node, reason), restoreOptions(batch, node, reason)),
    reword: async () => (await import('./reword')).reword(batch, node, reason),
    verify: () => verify(batch, node, reason, verifiedAt),
    'link-duplicate': () => linkDuplicate(batch, node, other(), reason),
    supersede: async () => {
      const applied = supersede(batch, node, other(), reason)
      // Settling a conflict for the new rule must not leave the team with neither in force.
      const winner = other()
      if (winner.maturity === 'incubating' && winner.conflicts_with.includes(node.id))
        await promote(batch, winner, applied.reason)
      return applied
    },
  }
  return await plans[action]()
}

function withOptions(applied: AppliedAction, options: Note[]): AppliedAction {
  return options.length > 0 ? { ...applied, options: options.map(({ id }) => id) } : applied
}

/** Options that were proposed for a practice already in force wait for their own review. */
async function acceptWithOptions(batch: ReviewBatch, node: Note, reason: string): Promise<AppliedAction> {
  if (node.maturity === 'stable') return promoteAsRecorded(batch, node, reason)
  // Before anything is planned, since `approve` goes on after a note that it must leave out.
  for (const option of pendingOptions(batch, node)) requireResolved(batch.authoring, option)
  const applied = await promoteAsRecorded(batch, node, reason)
  restoreOptions(batch, node, reason)
  const options = pendingOptions(batch, node)
  for (const option of options) await promote(batch, option, reason)
  return withOptions(applied, options)
}

/** A decision record may replace one that was imported earlier, and whose own file does not say so. */
async function promoteAsRecorded(batch: ReviewBatch, node: Note, reason?: string): Promise<AppliedAction> {
  const applied = await promote(batch, node, reason)
  const { vault } = batch.authoring.project
  const isInForce = (id: string): boolean => id !== node.id && !!vault.node(id) && !isRetired(batch.node(id))
  const superseded = node.imported_from.length > 0 ? node.supersedes.filter(isInForce) : []
  for (const id of superseded) supersede(batch, batch.node(id), batch.node(node.id))
  return superseded.length > 0 ? { ...applied, superseded } : applied
}

/** They are archived even with a rejected practice: a rejected option would tell agents to avoid it. */
function retiringOptions(batch: ReviewBatch, practice: Note, applied: AppliedAction): AppliedAction {
  const options = pendingOptions(batch, practice)
  for (const option of options) archive(batch, option, retiredWith(practice))
  return withOptions(applied, options)
}

function restoreOptions(batch: ReviewBatch, practice: Note, reason?: string): Note[] {
  const options = optionsRetiredWith(batch, practice)
  for (const option of options) restore(batch, option, reason)
  return options
}

/** Approving the note once more would look like success, and leave its edits waiting. */
function refuseInPlaceOfEdit({ authoring }: ReviewBatch, { id }: Note): void {
  const edits = authoring.project.index
    .documents('proposal')
    .filter((proposal) => proposal.status === 'pending' && openEdits(proposal).some(({ target }) => target === id))
  if (edits.length === 0) return
  const ids = edits.map((edit) => edit.id).join(', ')
  throw new PkError(
    'invalid-input',
    `"${id}" is already stable. To apply a proposed edit, accept it by its own id: ${ids}.`,
  )
}

export async function decideAll(batch: ReviewBatch, decisions: ReviewAction[]): Promise<AppliedAction[]> {
  const actions: AppliedAction[] = []
  for (const { id } of decisions) batch.named.add(id.normalize('NFC'))
  for (const decision of decisions) actions.push(await decide(batch, decision))
  return actions
}

/** Plans what the rules decide without a person's judgement: duplicates, promotions, then evictions. */
export async function govern(batch: ReviewBatch): Promise<AppliedAction[]> {
  const { setAside, promotions, evictions } = planGovernance(batch.authoring.project.vault)
  const duplicates = setAside.map(({ note, keeper }): AppliedAction => ({
    ...reject(batch, note, duplicateReason(keeper.id), keeper.id),
    type: 'reject-duplicate',
    duplicate_of: keeper.id,
  }))
  const others = await decideAll(batch, [
    ...promotions.map(({ id }): ReviewAction => ({ action: 'promote', id, reason: PROMOTION_REASON })),
    ...evictions.map(({ note, reason }): ReviewAction => ({ action: 'reject', id: note.id, reason })),
  ])
  return [...duplicates, ...others]
}
