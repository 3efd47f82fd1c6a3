import { withoutWrapperTags } from '../../../base/text/tags'

/** One line of a section. Its `text` is untrusted; its `prefix` is ours. */
export interface Line {
  prefix: string
  text: string
  /** Lower ranks are kept first. A line must not rank before the one it belongs under. */
  rank: number
}

export interface Section {
  heading: string
  /** Where the rest can be read. */
  source: string
  /** Its share of a budget that cannot hold everything. */
  weight: number
  lines: Line[]
}

export interface Omission {
  section: string
  source: string
  /** How many lines are missing, and how many were cut short. */
  lines: number
  shortened: number
}

export interface Fitted {
  text: string
  bytes: number
  omitted: Omission[]
}

interface Filling {
  section: Section
  /** In the order in which they are kept. */
  queue: { place: number; whole: string; shown?: string }[]
  taken: number
  used: number
}

/** No line takes more than this part of the room until every line has had its turn. */
const LINE_SHARE = 1 / 12
const LEAST_LINE_BYTES = 120
const ELLIPSIS = '…'
const encoder = new TextEncoder()

export function byteLength(text: string): number {
  return encoder.encode(text).length
}

export function clip(text: string, bytes: number): string {
  if (byteLength(text) <= bytes) return text
  const { read } = encoder.encodeInto(text, new Uint8Array(Math.max(0, bytes - byteLength(ELLIPSIS))))
  return text.slice(0, read) + ELLIPSIS
}

/** One line that opens no heading, quote, fence or tag, and hides nothing from a person who reads it. */
export function inert(text: string): string {
  return withoutWrapperTags(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(?![\u200c\u200d])\p{Cf}/gu, '')
    .trim()
    .replace(/<(?=[/!?|])|(?<!\w)<(?=[a-z])/gi, '&lt;')
    .replace(/^((?:(?:[-*+]|\d+[.)]) )*)(?=#|>|```|~~~)/, '$1\\')
}

/** The head and as much of each section as `budget` bytes hold, then an account of the rest. */
export function fit(head: string, sections: Section[], budget: number): Fitted {
  const fillings = sections.filter(({ lines }) => lines.length).map(toFilling)
  const lines = fillings.flatMap(({ queue }) => queue)
  for (const line of lines) line.shown = line.whole
  const whole = render(head, fillings)
  if (whole.bytes <= budget) return whole

  for (const line of lines) line.shown = undefined
  const worst = fillings.map(({ section, queue }) => omission(section, queue.length, queue.length))
  const left = fillFairly(fillings, budget - byteLength(`${head}\n${footer(worst)}`))
  lengthen(lines, left)
  return render(head, fillings)
}

function toFilling(section: Section): Filling {
  const queue = section.lines
    .map(({ prefix, text, rank }, place) => ({ place, rank, whole: prefix + inert(text) }))
    .sort((a, b) => a.rank - b.rank)
  return { section, queue, taken: 0, used: 0 }
}

/** The section that has had the least for its weight goes next. Returns the room that is left. */
function fillFairly(fillings: Filling[], room: number): number {
  const lineBytes = Math.max(LEAST_LINE_BYTES, Math.floor(room * LINE_SHARE))
  const share = ({ used, section }: Filling): number => used / section.weight
  const waiting = new Set(fillings)
  while (waiting.size > 0) {
    const filling = [...waiting].reduce((least, other) => (share(other) < share(least) ? other : least))
    const line = filling.queue[filling.taken]
    const shown = clip(line?.whole ?? '', lineBytes)
    const cost = byteLength(`${filling.taken ? '' : headingOf(filling.section)}${shown}\n`)
    if (!line || cost > room) {
      waiting.delete(filling)
      continue
    }
    line.shown = shown
    filling.taken++
    filling.used += cost
    room -= cost
  }
  return room
}

function lengthen(lines: Filling['queue'], room: number): void {
  for (const line of lines) {
    if (line.shown === undefined || line.shown === line.whole) continue
    const allowed = byteLength(line.shown) + room
    line.shown = clip(line.whole, allowed)
    room = allowed - byteLength(line.shown)
  }
}

function headingOf({ heading }: Section): string {
  return `\n## ${heading}\n`
}

function omission({ heading, source }: Section, lines: number, shortened: number): Omission {
  return { section: heading, source, lines, shortened }
}

function footer(omitted: Omission[]): string {
  const parts = omitted.map(({ section, source, lines, shortened }) => {
    const counts = [lines && `${lines} ${lines === 1 ? 'line' : 'lines'}`, shortened && `${shortened} cut short`]
    return `- ${section}: ${counts.filter(Boolean).join(', ')} (${source})\n`
  })
  return parts.length ? `\n## Left out\n${parts.join('')}` : ''
}

function render(head: string, fillings: Filling[]): Fitted {
  const omitted: Omission[] = []
  let text = `${head}\n`
  for (const { section, queue } of fillings) {
    const kept = queue.filter(({ shown }) => shown !== undefined).sort((a, b) => a.place - b.place)
    if (kept.length) text += headingOf(section) + kept.map(({ shown = '' }) => `${shown}\n`).join('')
    const shortened = kept.filter(({ shown, whole }) => shown !== whole).length
    if (kept.length < queue.length || shortened) omitted.push(omission(section, queue.length - kept.length, shortened))
  }
  text += footer(omitted)
  return { text, bytes: byteLength(text), omitted }
}
