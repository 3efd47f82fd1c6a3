import type { Block } from '../../instructions/blocks'
import { plainText, unwrap } from '../prose'
import { listedOption, optionFinder, type ListedOption } from './option-names'
import { headingName, markdownOf, openingOf, sectionNamed, subsectionsOf, type Section } from './outline'
import { CRITERIA, HEADINGS, REMARKS } from './vocabulary'

export interface Listing {
  options: ListedOption[]
  /** The blocks whose text the options now hold. */
  taken: Set<Block>
  /** The heading of the section that lists them. */
  heading?: Block
}

/** The options are one list, or have a subsection each. Subsections of their names give their pros and cons. */
export function listingOf(blocks: Block[]): Listing {
  const listing = sectionNamed(blocks, (name) => HEADINGS.options.is(name))
  const weighing = sectionNamed(blocks, (name) => HEADINGS.weighing.opens(name))
  const opening = openingOf(listing?.blocks ?? [])
  const described = candidatesIn(listing)
  const list = listIn(opening)
  const items = (list?.children ?? []).map(itemOption)
  const findItem = optionFinder(items)
  const isDescribed = described.some(({ heading }) => findItem(listedOption(heading.text)))
  // A list that a sentence leads into, above subsections of other names, may hold the criteria.
  const isListed = list && (described.length === 0 || opening[0] === list || isDescribed)

  const options: ListedOption[] = isListed ? items : []
  const taken = new Set<Block>(isListed ? [list] : [])
  for (const sections of [described, candidatesIn(weighing)]) {
    const areOptions = options.length === 0
    const find = optionFinder(options)
    for (const { heading, blocks: own } of sections) {
      if (taken.has(heading)) continue
      const option = listedOption(heading.text, markdownOf(own))
      const same = find(option)
      if (areOptions) options.push(option)
      else if (same) same.text = `${same.text}\n\n${option.text}`.trim()
      else continue
      for (const block of [heading, ...own]) taken.add(block)
    }
  }
  return { options, taken, heading: listing?.heading }
}

function candidatesIn(section?: Section): Section[] {
  return subsectionsOf(section?.blocks ?? []).filter(({ heading }) => {
    const name = headingName(heading)
    return name && !REMARKS.is(name) && !HEADINGS.weighing.opens(name) && !HEADINGS.decision.is(name)
  })
}

/** Several lists, or one of pros and cons, describe options that the prose around them names. */
function listIn(blocks: Block[]): Block | undefined {
  const isRemark = (text = ''): boolean => REMARKS.is(plainText(text).split(/[:：,，]/)[0] ?? '')
  const [list, ...others] = blocks.filter((block, n) => block.kind === 'list' && !isRemark(blocks[n - 1]?.text))
  if (!list || others.length > 0) return undefined
  const lead = blocks[blocks.indexOf(list) - 1]?.text ?? ''
  const isOption = ({ children: [head] }: Block): boolean =>
    head?.kind === 'paragraph' && /\p{L}/u.test(head.text) && !isRemark(head.text)
  return list.children.every(isOption) && !CRITERIA.occursIn(lead) && !listedOption(lead).label ? list : undefined
}

function itemOption({ text: written, children: [head, ...more] }: Block): ListedOption {
  const text = unwrap(head?.text ?? '')
  const { label, name } = listedOption(text)
  const [title = ''] = name.split(/ (?:[—–]|--?) |——|(?<=\*\*)[:：]|(?<=[:：]\*\*)/)
  const option = listedOption(title, [title !== text && text, markdownOf(more)].filter(Boolean).join('\n\n'))
  return { ...option, label: label ?? /^\d+/.exec(written)?.[0] }
}
