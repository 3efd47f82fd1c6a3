import { section } from '../../../base/text/words'
import type { Invocation, Outcome } from '../command'

export async function undo(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('undo', { change: invocation.args[0] })
  const files = json.change?.files.map(({ action, path }) => `${action} ${path}`) ?? []
  return { json, text: () => section(json.change?.title ?? '', files) }
}
