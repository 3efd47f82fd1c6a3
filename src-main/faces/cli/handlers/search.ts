import { numberFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { describeSearch } from '../format/search'

export async function search(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('search', {
    query: invocation.args.join(' '),
    limit: numberFlag(invocation, 'limit'),
  })
  return { json, text: () => describeSearch(json) }
}
