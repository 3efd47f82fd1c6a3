import { paragraphs, section } from '../../../base/text/words'
import type { Verdict } from '../../../subjects/review/review-action'
import { textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { actionLine } from '../format/actions'

const NOTHING = 'Nothing to promote, evict or set aside.'

export async function govern(invocation: Invocation): Promise<Outcome> {
  const { apply, dryRun, agent } = invocation.flags
  if (apply && !dryRun) {
    const json = await invocation.call('govern', {})
    return { json, text: () => section('Done', json.actions.map(actionLine)) || NOTHING }
  }
  const preview = await invocation.call('previewGovern', {})
  const planned = section('Planned', preview.planned_actions.map(actionLine))
  const diff = dryRun && !agent ? { change: (await invocation.call('govern', {})).change, dryRun } : {}
  return {
    json: { ...preview, ...diff },
    text: () => (planned ? paragraphs(planned, 'Run "pk govern --apply" to do it.') : NOTHING),
  }
}

export function deciding(verdict: Verdict): (invocation: Invocation) => Promise<Outcome> {
  return async (invocation) => {
    const [id = '', other = ''] = invocation.args
    const given = { id, reason: textFlag(invocation, 'reason') }
    const json = await (verdict === 'link-duplicate' || verdict === 'supersede'
      ? invocation.call(verdict === 'supersede' ? verdict : 'linkDuplicate', { ...given, other })
      : verdict === 'accept'
        ? invocation.call(verdict, { ...given, force: !!invocation.flags.force })
        : invocation.call(verdict, given))
    return { json, text: () => (json.change ? actionLine(json.action) : `${id} needs no change.`) }
  }
}
