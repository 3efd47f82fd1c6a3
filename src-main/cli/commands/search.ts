import { numberFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'

export async function search(invocation: Invocation): Promise<Outcome> {
  const json = await invocation.call('search', {
    query: invocation.args.join(' '),
    limit: numberFlag(invocation, 'limit'),
  })
  const text = (): string =>
    json.results.map(({ id, title, snippet }) => `${id}  ${title}\n  ${snippet}`).join('\n') ||
    `Nothing matches "${json.query}".`
  return { json, text }
}
