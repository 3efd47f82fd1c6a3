import { readBlocks } from '../instructions/blocks'
import type { Entry } from './entry'
import { entryOf, partsOf, sectionsOf, settingOf, statementsIn, type Section } from './instructions'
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
  return sectionsOf(readBlocks(text)).flatMap((section) => {
    // The file's own title is "System patterns", whatever stands under it.
    const names = section.headings.filter(({ level }) => level > 1).map((heading) => heading.text)
    const isUnder = (name: RegExp): boolean => names.some((heading) => name.test(heading))
    if (isUnder(DECISIONS)) return listed(file, section, DECISIONS).map((entry) => ({ ...entry, type: 'practice' }))
    if (isUnder(CONSTRAINTS)) {
      return listed(file, section, CONSTRAINTS).map((entry): Entry => {
        return { ...entry, type: forceOf(entry.summary) === 'binding' ? 'rule' : 'constraint' }
      })
    }
    const setting = settingOf(section)
    if (!isUnder(CONVENTIONS) && setting.tone !== 'rules') return []
    if (/requirements|требования|需求|要求/i.test(names.at(-1) ?? '')) return []
    return statementsIn(section.blocks, { ...setting, tone: 'rules' }).map((found) => entryOf(file, section, found))
  })
}

/** One entry for each item under the heading, or for each subsection of it. */
function listed(file: string, section: Section, name: RegExp): Entry[] {
  const heading = section.headings.at(-1)
  if (heading && !name.test(heading.text) && section.blocks.length > 0) {
    const [first, ...others] = section.blocks
    const opening = first?.kind === 'paragraph' ? first.text.replace(/\s+/g, ' ') : ''
    const title = plainText(heading.text).replace(/^\d+[.)、]\s*/, '')
    const more = opening ? others : section.blocks
    const statement = { text: `${title}: ${opening}`, more, from: section.blocks, line: heading.line }
    return [{ ...entryOf(file, section, statement), title }]
  }
  const items = section.blocks.flatMap((block) => (block.kind === 'list' ? block.children : []))
  return items.flatMap((item) => {
    const { text, more } = partsOf(item)
    if (!text) return []
    const entry = entryOf(file, section, { text, more, from: [item], line: item.line })
    const label = /^\*\*([^*]+)\*\*\s*[(—–]/.exec(text)?.[1]
    return [label ? { ...entry, title: plainText(label) } : entry]
  })
}
