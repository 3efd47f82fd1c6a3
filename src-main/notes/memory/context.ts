import type { Problem } from '../../base/problem'
import { readFields, statedValueOf, withoutLooseProse, type Field } from './fields'
import { readOutline } from './outline'
import { mainSections, nameSection, type NamedSection } from './sections'
import { CONTEXT_FIELDS, CONTEXT_SECTIONS, matcher } from './vocabulary'

type ContextKey = keyof typeof CONTEXT_FIELDS

export interface ProjectContext extends Record<ContextKey, string | null> {
  fields: Field<ContextKey>[]
  sections: NamedSection<keyof typeof CONTEXT_SECTIONS>[]
}

const keyOf = matcher(CONTEXT_FIELDS)
const sectionOf = matcher(CONTEXT_SECTIONS)

export function readContext(text: string): { context: ProjectContext; problems: Problem[] } {
  const { lines, sections, problems } = readOutline(text)
  const main = mainSections(sections)
  // Elsewhere the text is free, and a "Goal:" there is not the project's.
  const labelled = main.filter(({ heading }) => ['about', 'bookkeeping'].includes(sectionOf(heading) ?? ''))
  const preamble = lines.filter(({ start }) => start < (main[0]?.start ?? Infinity))
  const fields = [preamble, ...labelled.map((section) => section.lines)].flatMap((part) =>
    readFields(withoutLooseProse(part, keyOf), keyOf),
  )
  const context: ProjectContext = {
    name: statedValueOf(fields, 'name'),
    goal: statedValueOf(fields, 'goal'),
    problem: statedValueOf(fields, 'problem'),
    lastFocus: statedValueOf(fields, 'lastFocus'),
    next: statedValueOf(fields, 'next'),
    fields,
    sections: main.map((section) => nameSection(text, section, sectionOf)),
  }
  return { context, problems }
}
