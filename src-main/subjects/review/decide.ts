import { PkError } from '../../base/errors'
import type { Note } from '../../notes/note'
import { duplicateReason } from '../../notes/vault/rejection'
import { archive, linkDuplicate, promote, reject, restore, supersede, verify } from './note-actions'
import { planGovernance, PROMOTION_REASON } from './plan'
import { acceptProposal, rejectProposal } from './proposal-actions'
import type { Action, Decision } from './review-action'
import type { Sitting } from './review-batch'

/** Plans one decision. Every face and every bulk action comes through here. */
export async function decide(sitting: Sitting, decision: Decision): Promise<Action> {
  const { action, id, force, verifiedAt } = decision
  const reason = decision.reason?.trim() || undefined
  const { index, vault } = sitting.authoring.project
  const [proposal] = vault.node(id) ? [] : index.documents('proposal', id.normalize('NFC'))
  if (proposal) {
    if (action === 'accept') return acceptProposal(sitting, proposal, reason, force)
    if (action === 'reject') return rejectProposal(sitting, proposal, reason)
    throw new PkError('invalid-input', `"${id}" is a proposed edit, which can only be accepted or rejected.`)
  }

  const node = action === 'verify' ? sitting.node(id) : sitting.filedNode(id)
  if (action === 'accept' && node.maturity === 'stable') refuseInPlaceOfEdit(sitting, node)
  const other = (): Note => {
    if (decision.other) return sitting.filedNode(decision.other)
    throw new PkError('invalid-input', `other: ${action} needs the id of the note that stays.`)
  }
  const plans: Record<Decision['action'], () => Action | Promise<Action>> = {
    accept: () => promote(sitting, node, reason ?? 'manual-accept'),
    promote: () => promote(sitting, node, reason),
    reject: () => reject(sitting, node, reason),
    archive: () => archive(sitting, node, reason),
    restore: () => restore(sitting, node, reason),
    verify: () => verify(sitting, node, reason, verifiedAt),
    'link-duplicate': () => linkDuplicate(sitting, node, other(), reason),
    supersede: () => supersede(sitting, node, other(), reason),
  }
  return await plans[action]()
}

/** Approving the note once more would look like success, and leave its edits waiting. */
function refuseInPlaceOfEdit({ authoring }: Sitting, { id }: Note): void {
  const edits = authoring.project.index
    .documents('proposal')
    .filter(({ target, status }) => target === id && status === 'pending')
  if (edits.length === 0) return
  const ids = edits.map((edit) => edit.id).join(', ')
  throw new PkError(
    'invalid-input',
    `"${id}" is already stable. To apply a proposed edit, accept it by its own id: ${ids}.`,
  )
}

export async function decideAll(sitting: Sitting, decisions: Decision[]): Promise<Action[]> {
  const actions: Action[] = []
  for (const decision of decisions) actions.push(await decide(sitting, decision))
  return actions
}

/** Plans what the rules decide without a person's judgement: duplicates, promotions, then evictions. */
export async function govern(sitting: Sitting): Promise<Action[]> {
  const { setAside, promotions, evictions } = planGovernance(sitting.authoring.project.vault)
  const duplicates = setAside.map(({ note, keeper }): Action => ({
    ...reject(sitting, note, duplicateReason(keeper.id), keeper.id),
    type: 'reject-duplicate',
    duplicate_of: keeper.id,
  }))
  const others = await decideAll(sitting, [
    ...promotions.map(({ id }): Decision => ({ action: 'promote', id, reason: PROMOTION_REASON })),
    ...evictions.map(({ note, reason }): Decision => ({ action: 'reject', id: note.id, reason })),
  ])
  return [...duplicates, ...others]
}
