import { unique } from '../../base/text/order'
import type { Entry } from './entry'
import { entryOf, partsOf, sectionsOf, statementsIn, toneOf, type Section } from './instructions'
import { plainText } from './prose'
import { forceOf } from './wording'

const DECISIONS = /decision|решени|决策|决定/i
const CONSTRAINTS = /constraint|limitation|ограничени|约束|限制/i
const CONVENTIONS = /convention|patterns|preferences|паттерн|предпочтени|模式|偏好/i

export function isMemoryBankFile(path: string): boolean {
  return /(?:^|\/)(?:memory[-_]bank|cline_docs)\/.+\.md$/i.test(path)
}

/** The decisions, conventions and constraints of a Cline memory bank. Its tours, status and plans are left. */
export function readMemoryBank(file: string, text: string): Entry[] {
  return sectionsOf(text).flatMap((section) => {
    // The file's own title is "System patterns", whatever stands under it.
    const names = section.headings.filter(({ block }) => block?.level !== 1).map((heading) => heading.text)
    const isUnder = (name: RegExp): boolean => names.some((heading) => name.test(heading))
    if (isUnder(DECISIONS)) return listed(file, section, DECISIONS).map((entry) => ({ ...entry, type: 'practice' }))
    if (isUnder(CONSTRAINTS)) {
      return listed(file, section, CONSTRAINTS).map((entry): Entry => {
        return { ...entry, type: forceOf(entry.bare?.summary ?? '') === 'binding' ? 'rule' : 'constraint' }
      })
    }
    if (!isUnder(CONVENTIONS) && toneOf(section) !== 'rules') return []
    if (/requirements|требования|需求|要求/i.test(names.at(-1) ?? '')) return []
    return statementsIn(section.parts, 'rules').map((found) => entryOf(file, section, found))
  })
}

/** One entry for each item under the heading, or for each subsection of it. */
function listed(file: string, section: Section, name: RegExp): Entry[] {
  const { headings, parts } = section
  const heading = headings.at(-1)?.block
  if (heading?.kind === 'heading' && !name.test(heading.text)) {
    const blocks = unique(parts.flatMap(({ block, list, examples }) => [list ?? block, ...examples]))
    const from = blocks.filter(({ kind }) => kind !== 'html')
    const opening = from[0]?.kind === 'paragraph' ? from[0].text.replace(/\s+/g, ' ') : ''
    const text = `${plainText(heading.text).replace(/^\d+[.)、]\s*/, '')}: ${opening}`
    const statement = {
      text,
      more: from.slice(opening ? 1 : 0),
      from: [heading, ...from],
      line: heading.line,
      leads: [],
    }
    return [entryOf(file, { ...section, headings: headings.slice(0, -1) }, statement)]
  }
  return parts.flatMap(({ block, list, leadIns }) => {
    const { text, more } = partsOf(block)
    if (!list || !text) return []
    const entry = entryOf(file, section, { text, more, from: [block], line: block.line, leads: leadIns })
    const label = /^\*\*([^*]+)\*\*\s*[(—–]/.exec(text)?.[1]
    return label && entry.bare ? { ...entry, bare: { ...entry.bare, title: plainText(label) } } : entry
  })
}
