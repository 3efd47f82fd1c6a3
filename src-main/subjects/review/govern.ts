import { unique } from '../../base/text/order'
import type { ChangeSet } from '../../project/changes/change-set'
import { Draft } from '../../project/changes/draft'
import type { Context, Planned, WriteContext } from '../define'
import { actorName } from '../editing/actor-name'
import { decide, decideAll, govern as planGoverning } from './decide'
import { isMisfit } from './proposal-actions'
import { review } from './review'
import type { AppliedAction, ReviewAction } from './review-action'
import { ReviewBatch } from './review-batch'

export interface Governed {
  mode: 'dry-run' | 'governed' | 'no-op'
  knowledgeRoot: string
  action_count: number
  actions: AppliedAction[]
  graph_rebuilt: boolean
}

export interface GovernPreview extends Governed {
  planned_action_count: number
  planned_actions: AppliedAction[]
}

/** `more` names further notes that get the same verdict, in the same change. */
export type VerdictInput = Omit<ReviewAction, 'action'> & { more?: string[] }

export interface Decided {
  /** The first of `actions`. */
  action: AppliedAction
  actions: AppliedAction[]
}

export interface Approved {
  actions: AppliedAction[]
  skipped: { id: string; reason: string }[]
}

async function openBatch({ project, draft, actor, now }: WriteContext): Promise<ReviewBatch> {
  return new ReviewBatch({ project, draft }, await actorName(project.root, actor), now)
}

function finishAll(draft: Draft, title: string, actions: AppliedAction[]): ChangeSet {
  const details = { actions: actions.map(({ type, node_id }) => `${type}:${node_id}`) }
  return draft.finish(title, { log: { action: 'pk:govern', summary: title, details } })
}

/** Plans on a draft that is thrown away, so that the preview names the very paths that applying would. */
export async function previewGovern(context: Context): Promise<GovernPreview> {
  const { project } = context
  const planned = await planGoverning(await openBatch({ ...context, draft: new Draft(project.root) }))
  return {
    mode: planned.length ? 'dry-run' : 'no-op',
    knowledgeRoot: project.knowledgeRoot,
    planned_action_count: planned.length,
    planned_actions: planned,
    action_count: 0,
    actions: [],
    graph_rebuilt: false,
  }
}

export async function govern(context: WriteContext): Promise<Planned<Governed>> {
  const actions = await planGoverning(await openBatch(context))
  const result: Governed = {
    mode: actions.length ? 'governed' : 'no-op',
    knowledgeRoot: context.project.knowledgeRoot,
    action_count: actions.length,
    actions,
    graph_rebuilt: actions.length > 0,
  }
  return { result, change: finishAll(context.draft, 'Govern the vault', actions) }
}

export function deciding(
  verdict: ReviewAction['action'],
): (context: WriteContext, input: VerdictInput) => Promise<Planned<Decided>> {
  return async (context, { more = [], ...input }) => {
    const batch = await openBatch(context)
    const ids = unique([input.id, ...more].map((id) => id.normalize('NFC')))
    for (const id of ids) batch.named.add(id)
    const action = await decide(batch, { ...input, action: verdict })
    const actions = [
      action,
      ...(await decideAll(
        batch,
        ids.slice(1).map((id) => ({ ...input, id, action: verdict })),
      )),
    ]
    const { reason, duplicate_of, superseded_by, proposal_id, last_verified_at } = action
    const known = Object.entries({ reason, duplicate_of, superseded_by, proposal_id, last_verified_at, by: batch.by })
    const details = Object.fromEntries(known.filter((entry): entry is [string, string] => entry[1] !== undefined))
    const title = `${verdict.charAt(0).toUpperCase()}${verdict.slice(1).replace('-', ' ')} ${ids.join(', ')}`
    const log = { action: `pk:govern:${verdict}`, summary: title, details }
    return { result: { action, actions }, change: context.draft.finish(title, { log }) }
  }
}

export async function decideMany(
  context: WriteContext,
  { decisions, leaveMisfits }: { decisions: ReviewAction[]; leaveMisfits?: boolean },
): Promise<Planned<Approved>> {
  const batch = await openBatch(context)
  const result = leaveMisfits
    ? await decideFitting(batch, decisions)
    : { actions: await decideAll(batch, decisions), skipped: [] }
  return { result, change: finishAll(context.draft, 'Apply review decisions', result.actions) }
}

/** An edit that no longer fits, or a note with a merge conflict, stays in review and does not hold up the rest. */
async function decideFitting(batch: ReviewBatch, decisions: ReviewAction[]): Promise<Approved> {
  const result: Approved = { actions: [], skipped: [] }
  for (const { id } of decisions) batch.named.add(id.normalize('NFC'))
  for (const decision of decisions) {
    const { id } = decision
    try {
      const action = await decide(batch, decision)
      result.actions.push(action)
      result.skipped.push(...(action.left ?? []))
    } catch (error) {
      const isEdit = batch.authoring.project.index.documents('proposal', id.normalize('NFC')).length > 0
      if (!isMisfit(error) || (!isEdit && error.code !== 'conflict')) throw error
      result.skipped.push({ id, reason: error.message })
    }
  }
  return result
}

export async function approve(context: WriteContext, { since }: { since: string }): Promise<Planned<Approved>> {
  const { items } = await review(context, { since })
  const disputed = items.filter(({ kind }) => kind === 'conflict').map(({ ids: [id], reason }) => ({ id, reason }))
  const { actions, skipped } = await decideFitting(
    await openBatch(context),
    items
      .filter(({ kind }) => ['note', 'edit', 'promotion'].includes(kind))
      .map(({ ids: [id] }) => ({ action: 'accept', id, reason: 'approved-in-review' })),
  )
  const result = { actions, skipped: [...disputed, ...skipped] }
  return { result, change: finishAll(context.draft, `Approve the changes since ${since}`, actions) }
}
