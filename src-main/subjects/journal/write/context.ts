import { readContext } from '../../../notes/memory/context'
import { CONTEXT_LABELS, CONTEXT_PARTS, type ContextChanges } from '../../../notes/memory/update'
import { CONTEXT_FIELDS, CONTEXT_SECTIONS, NOTHING } from '../../../notes/memory/vocabulary'
import { addToSection, appendBlock, bullet, contained, replaceSpan, setField } from './blocks'
import { languageOf } from './language'

export function changeContext(original: string, changes: ContextChanges): string {
  const language = languageOf(original, readContext(original).context.fields)
  let text = original
  for (const key of CONTEXT_LABELS.filter((label) => changes[label] !== undefined)) {
    const { fields, sections } = readContext(text).context
    const value = changes[key]?.trim() || NOTHING[language][0]
    const [field, ...repeats] = fields.filter((candidate) => candidate.key === key)
    const about = sections.find((section) => section.key === 'about')
    text = field
      ? setField(text, [field, ...repeats], value)
      : addToSection(text, about, CONTEXT_SECTIONS.about[language][0], bullet(CONTEXT_FIELDS[key][language][0], value))
  }
  for (const key of CONTEXT_PARTS.filter((part) => changes[part] !== undefined)) {
    const section = readContext(text).context.sections.find((candidate) => candidate.key === key)
    const body = contained(changes[key] ?? '')
    if (section) text = replaceSpan(text, { start: section.bodyStart, end: section.end }, body && `\n\n${body}`)
    else if (body) text = appendBlock(text, `## ${CONTEXT_SECTIONS[key][language][0]}\n\n${body}`)
  }
  return text
}
