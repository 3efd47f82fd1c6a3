import type { Output } from '../../../operations/table'

export function describeSearch(json: Output<'search'>): string {
  return (
    json.results.map(({ id, title, snippet }) => `${id}  ${title}\n  ${snippet}`).join('\n') ||
    `Nothing matches "${json.query}".`
  )
}
