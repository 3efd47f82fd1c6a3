import { PkError } from '../../../base/errors'
import { paragraphs, section } from '../../../base/text/words'
import { textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { actionLine } from '../format/actions'
import { reviewMarkdown, reviewText } from '../../../subjects/review/text'

export async function review(invocation: Invocation): Promise<Outcome> {
  const { approve, dryRun } = invocation.flags
  const since = textFlag(invocation, 'since')
  const format = textFlag(invocation, 'format') ?? 'text'
  if (format !== 'text' && format !== 'md') throw new PkError('usage', `--format takes text or md, not "${format}".`)
  if (dryRun && !approve)
    throw new PkError('usage', '--dry-run goes with --approve. Without it, review writes nothing.')
  if (approve && since === undefined) {
    throw new PkError('usage', '--approve needs --since REF, which names the changes that you reviewed.')
  }

  const approved = approve && since !== undefined ? await invocation.call('approve', { since }) : undefined
  const listed = await invocation.call('review', { since })
  const json = { ...listed, ...approved }
  if (format === 'md') {
    const markdown = reviewMarkdown(listed)
    return { json: { ...json, markdown }, text: () => markdown }
  }
  if (!approved) return { json, text: () => reviewText(listed) }
  const skipped = approved.skipped.map(({ id, reason }) => `${id}: ${reason}`)
  const done = section(dryRun ? 'Would approve' : 'Approved', approved.actions.map(actionLine))
  return { json, text: () => paragraphs(done || 'Nothing to approve.', section('Left in review', skipped)) }
}
