import { PkError } from '../../base/errors'
import { mergeUpdate } from '../../notes/authoring/merge'
import { setFields } from '../../notes/front-matter/edit'
import {
  changedSince,
  changingFields,
  openEdits,
  readProposal,
  type BatchProposal,
  type Proposal,
  type ProposedEdit,
} from '../../notes/proposal'
import { notePlace, readNote } from '../../notes/read-note'
import type { AppliedAction } from './review-action'
import type { ReviewBatch } from './review-batch'

export async function acceptProposal(
  batch: ReviewBatch,
  proposal: Proposal,
  reason = 'manual-accept',
  force = false,
): Promise<AppliedAction> {
  const present = requireUndecided(batch, proposal, 'accepted')
  if ('edits' in present) return acceptBatch(batch, present, reason, force)
  const moved = await applyEdit(batch, present, present, force)
  close(batch, proposal, 'accepted', reason)
  return { type: 'accept', ...moved, reason, proposal_id: proposal.id }
}

/** Whether an error says only that an edit no longer fits its note, which need not hold up other edits. */
export function isMisfit(error: unknown): error is PkError {
  return error instanceof PkError && ['conflict', 'not-found', 'invalid-input'].includes(error.code)
}

/** Applies the edits that fit. The others stay in review, for a person to force or reject. */
async function acceptBatch(
  batch: ReviewBatch,
  proposal: BatchProposal,
  reason: string,
  force: boolean,
): Promise<AppliedAction> {
  const { path } = proposal
  const applied = [...proposal.applied]
  const node_ids: string[] = []
  const left: { id: string; reason: string }[] = []
  for (const edit of openEdits(proposal)) {
    try {
      node_ids.push((await applyEdit(batch, proposal, edit, force)).node_id)
      applied.push(edit.target)
    } catch (error) {
      if (!isMisfit(error)) throw error
      left.push({ id: edit.target, reason: error.message })
    }
  }
  if (left.length > 0 && node_ids.length === 0) {
    const reasons = left.map((one) => one.reason).join(' ')
    throw new PkError('conflict', `No edit of "${proposal.id}" can be applied. ${reasons}`, { file: path })
  }
  if (left.length > 0) batch.authoring.draft.edit(path, (text) => setFields(text, { applied }, path))
  close(batch, proposal, left.length > 0 ? 'pending' : 'accepted', reason)
  return { type: 'accept', ...inPlace(proposal), reason, node_ids, left }
}

async function applyEdit(
  batch: ReviewBatch,
  proposal: Proposal,
  edit: ProposedEdit,
  force: boolean,
): Promise<Pick<AppliedAction, 'node_id' | 'from' | 'to'>> {
  const { project, draft } = batch.authoring
  const node = batch.node(project.vault.nodeOnceNamed(edit.target)?.id ?? edit.target)
  const text = draft.read(node.path) ?? ''
  const changed = changedSince(edit, text)
  if (changed.length && !force) {
    const message = `Since this edit was proposed, "${node.id}" changed in: ${changed.join(', ')}. Compare them in "pk review", then reject the edit or accept it with --force.`
    throw new PkError('conflict', message, { file: node.path })
  }

  const fields = mergeUpdate(text, changingFields(text, edit.changes), proposal.session)
  const edited = readNote(node.path, setFields(text, fields, node.path))
  const [fault] = edited.problems.filter(
    ({ severity, message }) => severity === 'error' && !node.problems.some((known) => known.message === message),
  )
  if (fault)
    throw new PkError('invalid-input', `The edit would damage "${node.id}". ${fault.message}`, { file: proposal.path })

  const tracking = 'source_evidence' in fields ? await batch.tracker.track(edited, { symbolsOnly: true }) : undefined
  return batch.update(node, {
    ...fields,
    ...tracking?.fields,
    ...('maturity' in fields && { maturity: edited.maturity }),
  })
}

export function rejectProposal(batch: ReviewBatch, proposal: Proposal, reason = 'manual-reject'): AppliedAction {
  requireUndecided(batch, proposal, 'rejected')
  close(batch, proposal, 'rejected', reason)
  return { type: 'reject-proposal', ...inPlace(proposal), reason }
}

/** For a decision that moves no note. A batch has no one note, and stands for itself. */
function inPlace(proposal: Proposal): Pick<AppliedAction, 'node_id' | 'from' | 'to' | 'proposal_id'> {
  const { source_path: path } = notePlace(proposal.path)
  return {
    node_id: 'edits' in proposal ? proposal.id : proposal.target,
    from: path,
    to: path,
    proposal_id: proposal.id,
  }
}

/**
 * Returns the proposal as earlier decisions left it. A rejected edit can still be accepted. An accepted one is part of
 * its note, and a new verdict would not take it out.
 */
function requireUndecided({ authoring }: ReviewBatch, proposal: Proposal, verdict: Proposal['status']): Proposal {
  const read = readProposal(proposal.path, authoring.draft.read(proposal.path) ?? '')
  const present = 'proposal' in read ? read.proposal : proposal
  if (present.status === 'accepted' || present.status === verdict)
    throw new PkError('invalid-input', `"${proposal.id}" is already ${present.status}.`)
  return present
}

function close(batch: ReviewBatch, { path }: Proposal, status: Proposal['status'], reason: string): void {
  batch.authoring.draft.edit(path, (text) => setFields(text, { status, ...batch.signature(reason) }, path))
}
