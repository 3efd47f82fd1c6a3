import { PkError } from '../../base/errors'
import { mergeUpdate } from '../../notes/authoring/merge'
import { setFields } from '../../notes/front-matter/edit'
import { changedSince, changingFields, readProposal, type Proposal } from '../../notes/proposal'
import { notePlace, readNote } from '../../notes/read-note'
import type { AppliedAction } from './review-action'
import type { ReviewBatch } from './review-batch'

export async function acceptProposal(
  batch: ReviewBatch,
  proposal: Proposal,
  reason = 'manual-accept',
  force = false,
): Promise<AppliedAction> {
  const { project, draft } = batch.authoring
  requireUndecided(batch, proposal, 'accepted')
  const node = batch.node(project.vault.nodeOnceNamed(proposal.target)?.id ?? proposal.target)
  const text = draft.read(node.path) ?? ''
  const changed = changedSince(proposal, text)
  if (changed.length && !force) {
    const message = `Since this edit was proposed, "${node.id}" changed in: ${changed.join(', ')}. Compare them in "pk review", then reject the edit or accept it with --force.`
    throw new PkError('conflict', message, { file: node.path })
  }

  const fields = mergeUpdate(text, changingFields(text, proposal.changes), proposal.session)
  const edited = readNote(node.path, setFields(text, fields, node.path))
  const [fault] = edited.problems.filter(
    ({ severity, message }) => severity === 'error' && !node.problems.some((known) => known.message === message),
  )
  if (fault)
    throw new PkError('invalid-input', `The edit would damage "${node.id}". ${fault.message}`, { file: proposal.path })

  const tracking = 'source_evidence' in fields ? await batch.tracker.track(edited, { symbolsOnly: true }) : undefined
  const moved = batch.update(node, {
    ...fields,
    ...tracking?.fields,
    ...('maturity' in fields && { maturity: edited.maturity }),
  })
  close(batch, proposal, 'accepted', reason)
  return { type: 'accept', ...moved, reason, proposal_id: proposal.id }
}

export function rejectProposal(batch: ReviewBatch, proposal: Proposal, reason = 'manual-reject'): AppliedAction {
  requireUndecided(batch, proposal, 'rejected')
  close(batch, proposal, 'rejected', reason)
  const { source_path: path } = notePlace(proposal.path)
  return { type: 'reject-proposal', node_id: proposal.target, from: path, to: path, reason, proposal_id: proposal.id }
}

/** A rejected edit can still be accepted. An accepted one is part of its note, and a new verdict would not take it out. */
function requireUndecided({ authoring }: ReviewBatch, { id, path }: Proposal, verdict: Proposal['status']): void {
  const read = readProposal(path, authoring.draft.read(path) ?? '')
  const status = 'proposal' in read ? read.proposal.status : 'pending'
  if (status === 'accepted' || status === verdict) throw new PkError('invalid-input', `"${id}" is already ${status}.`)
}

function close(batch: ReviewBatch, { path }: Proposal, status: Proposal['status'], reason: string): void {
  batch.authoring.draft.edit(path, (text) => setFields(text, { status, ...batch.signature(reason) }, path))
}
