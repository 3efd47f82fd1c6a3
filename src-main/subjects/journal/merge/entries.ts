import type { Span } from '../../../notes/memory/outline'
import { mergeLists } from './lists'
import { conflictLines, mapSides, type Merged, type Sides } from './sides'

export interface Entry extends Span {
  /** The same before and after an edit of the entry's body. */
  name: string
  date: string
}

/** An entry, or a run of other text. */
interface Block extends Pick<Entry, 'name' | 'date'> {
  /** The blank lines and horizontal rules above it. */
  lead: string
  text: string
  isEntry: boolean
}

/** By an id that the three versions of a block share, in the order of the file. */
type Blocks = Map<string, Block>

const PREAMBLE = 'preamble'
const SEPARATOR = /^\s*(?:-{3,}|\*{3,}|_{3,})?\s*$/

/** Merges a log of dated entries. Each is kept whole, however many lines it shares with another. */
export function mergeEntries(sides: Sides, entriesOf: (text: string) => Entry[]): Merged {
  const split = mapSides(sides, (text) => splitBlocks(text, entriesOf(text)))
  const base = identify(split.base.blocks, new Map())
  const ours = identify(split.ours.blocks, base)
  const theirs = identify(split.theirs.blocks, base)

  let conflicts = 0
  const blocks = inMergedOrder({ base, ours, theirs }).flatMap(([id, block]) => {
    const merged = mergeBlock(base.get(id)?.text, ours.get(id)?.text, theirs.get(id)?.text)
    conflicts += merged?.conflicts ?? 0
    return merged ? { ...block, text: merged.text } : []
  })
  const tail = split.ours.tail === split.base.tail ? split.theirs.tail : split.ours.tail
  const leadOf = ({ lead }: Block, at: number): string =>
    at === 0 ? lead.trimStart() : lead.startsWith('\n') ? lead : `\n\n${lead}`
  const text = blocks.map((block, at) => leadOf(block, at) + block.text).join('') + tail

  // One side's unclosed code fence, or a heading of another level, can swallow the other side's entries.
  if (conflicts === 0 && entriesOf(text).length !== blocks.filter(({ isEntry }) => isEntry).length) {
    return { text: conflictBelowCommonStart(sides), conflicts: 1, doubled: 0 }
  }
  return { text, conflicts, doubled: 0 }
}

function splitBlocks(text: string, entries: Entry[]): { blocks: Block[]; tail: string } {
  const blocks: Block[] = []
  let taken = 0
  const take = (start: number, end: number, about: Omit<Block, 'lead' | 'text'>): void => {
    blocks.push({ ...about, lead: text.slice(taken, start), text: text.slice(start, end) })
    taken = end
  }
  const takeOtherText = (until: number): void => {
    const lines = [...text.slice(taken, until).matchAll(/[^\n]+/g)].filter(([line]) => !SEPARATOR.test(line))
    const [first, last] = [lines[0], lines.at(-1)]
    if (!first || !last) return
    const name = blocks.length === 0 ? PREAMBLE : first[0]
    take(taken + first.index, taken + last.index + last[0].length, { name, date: '', isEntry: false })
  }
  for (const { start, end, name, date } of entries) {
    takeOtherText(start)
    take(start, end, { name, date, isEntry: true })
  }
  takeOtherText(text.length)
  return { blocks, tail: text.slice(taken) }
}

/** A block is the base's block with its text, or else with its name. A new one is known by its text alone. */
function identify(blocks: Block[], base: Blocks): Blocks {
  const ids = new Map<Block, string>()
  const used = new Set<string>()
  const give = (block: Block, id: string | undefined): void => {
    if (id === undefined) return
    ids.set(block, id)
    used.add(id)
  }
  const unnamed = (): Block[] => blocks.filter((block) => !ids.has(block))
  for (const trait of ['text', 'name'] as const) {
    const free = Map.groupBy(
      [...base].filter(([id]) => !used.has(id)),
      ([, block]) => block[trait],
    )
    // From the end, because rotation takes the oldest of several entries with one heading.
    const waiting = trait === 'name' ? unnamed().reverse() : unnamed()
    for (const block of waiting) give(block, free.get(block[trait])?.[trait === 'name' ? 'pop' : 'shift']()?.[0])
  }
  for (const block of unnamed()) {
    let id = block.name === PREAMBLE ? PREAMBLE : block.text
    while (used.has(id) || base.has(id)) id += '\n'
    give(block, id)
  }
  return new Map(blocks.map((block) => [ids.get(block) ?? '', block]))
}

/** Our order. A block that only they have follows its neighbour, and any of our new entries that is no later. */
function inMergedOrder({ base, ours, theirs }: Sides<Blocks>): [string, Block][] {
  const order = [...ours]
  let at = 0
  for (const [id, block] of theirs) {
    if (ours.has(id)) {
      at = order.findIndex(([other]) => other === id) + 1
      continue
    }
    const comesFirst = ([other, { date }]: [string, Block]): boolean =>
      !theirs.has(other) && (base.has(other) || date <= block.date)
    for (let next = order[at]; next && id !== PREAMBLE && comesFirst(next); next = order[at]) at++
    order.splice(at++, 0, [id, block])
  }
  return order
}

/** Undefined stands for a block that is absent. */
function mergeBlock(base?: string, ours?: string, theirs?: string): Omit<Merged, 'doubled'> | undefined {
  if (ours === theirs || ours === base || theirs === base) {
    const text = ours === base ? theirs : ours
    return text === undefined ? undefined : { text, conflicts: 0 }
  }
  if (ours !== undefined && theirs !== undefined) return mergeLists({ base: base ?? '', ours, theirs })
  return { text: conflictLines(ours ? [ours] : [], theirs ? [theirs] : []).join('\n'), conflicts: 1 }
}

function conflictBelowCommonStart(sides: Sides): string {
  const { ours, theirs } = mapSides(sides, (text) => text.replace(/\n$/, '').split('\n'))
  let shared = 0
  while (shared < ours.length && ours[shared] === theirs[shared]) shared++
  return [...ours.slice(0, shared), ...conflictLines(ours.slice(shared), theirs.slice(shared)), ''].join('\n')
}
