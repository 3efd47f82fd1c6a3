import { section } from '../../../base/text/words'
import type { Invocation, Outcome } from '../command'

export async function memorySave(invocation: Invocation): Promise<Outcome> {
  const { message } = invocation.flags
  const json = await invocation.call('memorySave', { message: typeof message === 'string' ? message : undefined })
  const { commit, files } = json
  return { json, text: () => (commit ? section(`Saved as ${commit.slice(0, 7)}`, files) : 'Nothing to save.') }
}
