import { paragraphs, section } from '../../../base/text/words'
import { nameOf } from '../../../subjects/connect/targets'
import type { Invocation, Outcome } from '../command'
import { targetOf } from './install'

export async function doctor(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('doctor', { target: invocation.args.length ? targetOf(invocation) : undefined })
  const sections = [...Map.groupBy(json.checks, ({ target }) => target)].map(([target, checks]) =>
    section(
      target ? nameOf(target) : 'pk',
      checks.map(({ status, message }) => `${status.padEnd(7)}  ${message}`),
    ),
  )
  return { json, text: () => paragraphs(...sections), failed: !json.ok }
}
