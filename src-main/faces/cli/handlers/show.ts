import type { Invocation, Outcome } from '../command'
import { describeShown } from '../../../subjects/browsing/text'

export async function show(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('show', { id: invocation.args[0] ?? '' })
  return { json, text: () => describeShown(json) }
}
