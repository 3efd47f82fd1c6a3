import type { AppliedAction } from '../../../subjects/review/review-action'

export function actionLine({
  type,
  node_id,
  from,
  to,
  reason,
  proposal_id,
  duplicate_of,
  superseded_by,
}: AppliedAction): string {
  const other = duplicate_of ?? superseded_by
  const subject = proposal_id ? `${proposal_id} for ${node_id}` : other ? `${node_id}, keeping ${other}` : node_id
  return `${type} ${subject} (${reason})${from === to ? '' : ` → ${to}`}`
}
