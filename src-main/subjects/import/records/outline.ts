import { readBlocks, type Block } from '../../instructions/blocks'
import { plainText } from '../prose'
import { HEADINGS } from './vocabulary'

export interface Section {
  heading: Block
  /** Subsections included. */
  blocks: Block[]
}

export interface Outline {
  title?: Block
  /** Everything but the title. */
  blocks: Block[]
}

/** Without its number and what follows in brackets. */
export function headingName({ text }: Block): string {
  return plainText(text).replace(/^\P{L}+|\s*[(（].*|[:：]$/gu, '')
}

export function readOutline(text: string): Outline {
  const all = readBlocks(text)
  const headings = all.filter(({ level }) => level)
  const isPart = (heading: Block): boolean => Object.values(HEADINGS).some((names) => names.is(headingName(heading)))
  const title = headings.find(({ level }) => level === 1)
  // "# 7. Decisions" is a title unless the sections are on its level.
  const isSection = title && isPart(title) && headings.some((one) => one !== title && one.level === 1 && isPart(one))
  const blocks = all.filter((block) => isSection || block !== title)
  // A decision that is one level too deep would read as an option.
  const options = sectionNamed(blocks, (name) => HEADINGS.options.is(name))
  const decisions = blocks.filter((block) => block.level && HEADINGS.decision.is(headingName(block)))
  const [sunk] = decisions.length === 1 ? decisions : []
  return {
    title: isSection ? undefined : title,
    blocks: blocks.map((block) =>
      block === sunk && options?.blocks.includes(block) ? { ...block, level: options.heading.level } : block,
    ),
  }
}

function sectionAt(blocks: Block[], heading: Block): Section {
  const start = blocks.indexOf(heading) + 1
  const isInside = (block?: Block): boolean => !!block && (!block.level || block.level > heading.level)
  let end = start
  while (isInside(blocks[end])) end++
  return { heading, blocks: blocks.slice(start, end) }
}

/** Those of the outermost level that has any. */
export function sectionsNamed(blocks: Block[], isWanted: (name: string) => boolean): Section[] {
  const headings = blocks.filter((block) => block.level && isWanted(headingName(block)))
  const top = headings.reduce((least, { level }) => Math.min(least, level), Infinity)
  return headings.filter(({ level }) => level === top).map((heading) => sectionAt(blocks, heading))
}

export function sectionNamed(blocks: Block[], isWanted: (name: string) => boolean): Section | undefined {
  return sectionsNamed(blocks, isWanted)[0]
}

/** The sections that no other holds. */
export function subsectionsOf(blocks: Block[]): Section[] {
  const sections: Section[] = []
  for (const block of blocks) {
    const open = sections.at(-1)
    if (block.level && (!open || block.level <= open.heading.level)) sections.push({ heading: block, blocks: [] })
    else open?.blocks.push(block)
  }
  return sections
}

/** What stands before the first heading. */
export function openingOf(blocks: Block[]): Block[] {
  const end = blocks.findIndex(({ level }) => level)
  return end < 0 ? blocks : blocks.slice(0, end)
}

export function markdownOf(blocks: Block[]): string {
  return blocks.map(({ level, text }) => (level ? `${'#'.repeat(Math.max(3, level))} ${text}` : text)).join('\n\n')
}
