import type { Field } from '../../../notes/memory/fields'
import { readOutline } from '../../../notes/memory/outline'
import type { Term } from '../../../notes/memory/vocabulary'

export type Language = keyof Term

/** The language of a file's last label, or else of its title. What people write under the labels does not count. */
export function languageOf(text: string, fields: Field[] = []): Language {
  const last = fields.findLast(({ key }) => key)
  const sample = last ? text.slice(last.start, last.valueStart) : (readOutline(text).sections[0]?.heading ?? '')
  if (/\p{Script=Han}/u.test(sample)) return 'zh'
  return /\p{Script=Cyrillic}/u.test(sample) ? 'ru' : 'en'
}
