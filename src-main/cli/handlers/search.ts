import type { Output } from '../../operations/table'
import { numberFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'

export function describeSearch(json: Output<'search'>): string {
  return (
    json.results.map(({ id, title, snippet }) => `${id}  ${title}\n  ${snippet}`).join('\n') ||
    `Nothing matches "${json.query}".`
  )
}

export async function search(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('search', {
    query: invocation.args.join(' '),
    limit: numberFlag(invocation, 'limit'),
  })
  return { json, text: () => describeSearch(json) }
}
