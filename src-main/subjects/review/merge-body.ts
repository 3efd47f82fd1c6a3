import { LINE_BREAK, lineEndingOf } from '../../base/text/positions'
import { hashOf, readDocument, type Block } from '../instructions/blocks'

export const KEPT_HEADING = 'Kept from before the source changed'
/** These close a note, and hold none of the source's words. */
const CLOSING = [KEPT_HEADING, 'Source', 'Evidence', 'Links']

interface Section {
  heading: Block
  blocks: Block[]
}

function sectionsOf(blocks: Block[]): Section[] {
  const sections: Section[] = []
  for (const block of blocks) {
    if (block.kind === 'heading' && block.level <= 2) sections.push({ heading: block, blocks: [] })
    else sections.at(-1)?.blocks.push(block)
  }
  return sections
}

interface Rewording {
  /** The sections that the source gives now. */
  body: string
  /** The hashes of the blocks that are known to be the source's former words. */
  former: ReadonlySet<string>
  /** The note's summary, if the body may lack it and it may be a person's. */
  summary?: string
}

/**
 * The note's text with the source's new words. Only what is known to be the source's is removed. Anything else in a
 * section that the source fills moves under `KEPT_HEADING`, and all other lines stay where they are.
 */
export function mergeBody(text: string, { body, former, summary }: Rewording): { text: string; kept: boolean } {
  const lines: (string | undefined)[] = text.split(LINE_BREAK)
  const own = sectionsOf(readDocument(text).blocks)
  const next = readDocument(body)
  const incoming = new Map(
    sectionsOf(next.blocks)
      .filter(({ heading }) => !CLOSING.includes(heading.text))
      .map(({ heading, blocks }) => [
        heading.text,
        next.lines
          .slice(heading.line, blocks.at(-1)?.endLine ?? 0)
          .join('\n')
          .trim(),
      ]),
  )
  const known = new Set([...former, ...next.blocks.map(hashOf)])
  const kept: string[] = []
  const remove = ({ line, endLine }: Block): void => {
    lines.fill(undefined, line - 1, lines[endLine] === '' ? endLine + 1 : endLine)
  }

  for (const { heading, blocks } of own.filter((one) => !CLOSING.includes(one.heading.text))) {
    const words = incoming.get(heading.text)
    const leaving = blocks.filter((block) => words !== undefined || known.has(hashOf(block)))
    for (const block of leaving) {
      if (!known.has(hashOf(block))) kept.push(lines.slice(block.line - 1, block.endLine).join('\n'))
      remove(block)
    }
    if (words !== undefined) {
      const gap = lines[heading.endLine] === '' ? '' : '\n'
      lines[heading.endLine - 1] = `${lines[heading.endLine - 1] ?? ''}\n\n${words}${gap}`
    } else if (blocks.length > 0 && leaving.length === blocks.length) remove(heading)
    incoming.delete(heading.text)
  }
  if (summary && !known.has(hashOf({ text: summary })) && !kept.join('\n\n').includes(summary)) kept.unshift(summary)

  const closing = own.find(({ heading }) => CLOSING.includes(heading.text))?.heading
  const added = [...incoming].map(([heading, words]) => `## ${heading}\n\n${words}\n`)
  if (kept.length > 0 && closing?.text === KEPT_HEADING) lines.splice(closing.endLine, 0, '', kept.join('\n\n'))
  else if (kept.length > 0) added.push(`## ${KEPT_HEADING}\n\n${kept.join('\n\n')}\n`)
  lines.splice(closing ? closing.line - 1 : lines.length, 0, ...added)
  const merged = lines.filter((line) => line !== undefined).join('\n')
  return { text: merged.replaceAll('\n', lineEndingOf(text)), kept: kept.length > 0 }
}
