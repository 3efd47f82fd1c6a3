import { count, paragraphs, section } from '../../base/text/words'
import type { Bundle } from './bundle'

export function describeEmptyBundle({ omitted, budget }: Bundle): string {
  const isTooSmall = omitted.some(({ code }) => code === 'budget')
  return isTooSmall ? `No note fits in ${count(budget, 'token')}.` : 'No note applies.'
}

export function describeSavedBundle(json: Bundle, out: string): string {
  return paragraphs(
    `Wrote ${out}: ${json.size} of ${count(json.budget, 'token')}.`,
    section(
      'In',
      json.included.map(({ id, form, size, reason }) => `${id} (${form}, ${size})  ${reason}`),
    ),
    section(
      'Out',
      json.omitted.map(({ id, reason }) => `${id}  ${reason}`),
    ),
  )
}
