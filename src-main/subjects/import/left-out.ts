import { hashOf, readDocument, type Block } from '../instructions/blocks'
import { isGuidanceFile, isInstructionFile } from '../instructions/files'
import { isOnlyImports } from '../instructions/outline'
import type { Entry } from './entry'

export type LineRange = [first: number, last: number]

const SKILL = /(?:^|\/)skills\/.+\/SKILL\.md$/
/** The files of other agents, and whatever else lies in a tool's folder of rules. */
const OTHER_FORMAT =
  /(?:^|\/)(?:\.[\w-]+\/(?:rules(?:-[\w-]+)?|instructions|steering)\/.*[^/.]\.\w+|\.clinerules\/.*[^/.]\.\w+|\.junie\/guidelines\.md|\.(?:\w*rules|goosehints|augment-guidelines)|(?:CONVENTIONS|QWEN|WARP|CRUSH)\.md)$/

/** Why a file that guides agents is not read by import. Undefined for any other file. */
export function otherFormatOf(path: string): string | undefined {
  if (isInstructionFile(path)) return undefined
  if (isGuidanceFile(path)) return 'Read in place as a source, and never imported.'
  if (SKILL.test(path)) return 'A skill, which its client loads on request.'
  if (!OTHER_FORMAT.test(path)) return undefined
  return 'Import does not read this format. Add a Markdown or text file to "sources" to have it read in place.'
}

/** The lines of a file that are in none of its entries. Headings and `@path` lines say nothing by themselves. */
export function linesLeftOut(text: string, entries: Entry[]): LineRange[] {
  const taken = new Set(entries.flatMap(({ hashes }) => hashes))
  const { blocks, lines } = readDocument(text)
  const leftIn = (block: Block): Block[] => {
    if (block.kind === 'heading' || block.text === '' || isOnlyImports(block.text) || taken.has(hashOf(block)))
      return []
    return block.children.length > 0 ? block.children.flatMap(leftIn) : [block]
  }
  const ranges: LineRange[] = []
  for (const { line, endLine } of blocks.flatMap(leftIn)) {
    const last = ranges.at(-1)
    if (last && lines.slice(last[1], line - 1).every((between) => between.trim() === '')) last[1] = endLine
    else ranges.push([line, endLine])
  }
  return ranges
}
