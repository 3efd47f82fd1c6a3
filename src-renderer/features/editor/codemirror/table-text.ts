/** A cell's text without its padding, and where that stands in the row. An empty one is where typing should begin. */
export interface Cell {
  text: string
  from: number
  to: number
}

export type Alignment = 'left' | 'center' | 'right' | undefined

/** The header is row 0. A row may be short, or hold cells beyond the last column, which are kept. */
export interface Grid {
  alignments: Alignment[]
  rows: string[][]
}

const BAR = /\\\||\|/g
const BAR_OUTSIDE_CODE_AND_LINKS = /\\\||`[^`]*`|\[\[[^[\]]*\]\]|\|/g
/** What a fixed-width font gives two columns: Chinese, Japanese, Korean, full-width signs and emoji. */
export const WIDE =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u
const graphemes = new Intl.Segmenter()

export function displayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length
  let width = 0
  for (const { segment } of graphemes.segment(text)) width += WIDE.test(segment) || segment.includes('\ufe0f') ? 2 : 1
  return width
}

function splitAt(row: string, bars: RegExp): Cell[] {
  const edges = [-1, ...[...row.matchAll(bars)].filter(([sign]) => sign === '|').map(({ index }) => index), row.length]
  const cells = edges.slice(1).map((end, index): Cell => {
    const start = (edges[index] ?? 0) + 1
    const padded = row.slice(start, end)
    const lead = padded.search(/[^ \t]/)
    const from = lead < 0 ? Math.min(start + 1, end) : start + lead
    const text = lead < 0 ? '' : padded.slice(lead, padded.search(/[^ \t][ \t]*$/) + 1)
    return { text, from, to: from + text.length }
  })
  if (cells.length > 1 && !cells[0]?.text) cells.shift()
  if (cells.length > 1 && !cells.at(-1)?.text) cells.pop()
  return cells
}

/** A row with too many cells has most likely a bare bar in code or a link, where padding must not go. */
export function splitRow(row: string, columns = Infinity): Cell[] {
  const cells = splitAt(row, BAR)
  return cells.length > columns ? splitAt(row, BAR_OUTSIDE_CODE_AND_LINKS) : cells
}

export function readAlignments(rule: string): Alignment[] {
  return splitRow(rule).map(({ text }) => {
    if (text.endsWith(':')) return text.startsWith(':') ? 'center' : 'right'
    return text.startsWith(':') ? 'left' : undefined
  })
}

function pad(text: string, width: number, alignment: Alignment): string {
  const spare = Math.max(width - displayWidth(text), 0)
  const before = alignment === 'right' ? spare : alignment === 'center' ? spare >> 1 : 0
  return ' '.repeat(before) + text + ' '.repeat(spare - before)
}

function dashes(width: number, alignment: Alignment): string {
  const left = alignment === 'left' || alignment === 'center' ? ':' : '-'
  return left + '-'.repeat(width - 2) + (alignment === 'right' || alignment === 'center' ? ':' : '-')
}

/** The lines of the table, the rule under its header included, with the bars in line. */
export function alignedLines({ alignments, rows }: Grid): string[] {
  const widths = alignments.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, displayWidth(row[column] ?? '')), 3),
  )
  const padded = rows.map((row) => [
    ...widths.map((width, column) => pad(row[column] ?? '', width, alignments[column])),
    ...row.slice(widths.length),
  ])
  const rule = widths.map((width, column) => dashes(width, alignments[column]))
  return padded.toSpliced(1, 0, rule).map((cells) => `| ${cells.join(' | ')} |`)
}

export function withRow({ alignments, rows }: Grid, index: number): Grid {
  return { alignments, rows: rows.toSpliced(index, 0, []) }
}

export function withoutRow({ alignments, rows }: Grid, index: number): Grid {
  return { alignments, rows: rows.toSpliced(index, 1) }
}

export function withColumn({ alignments, rows }: Grid, index: number): Grid {
  return {
    alignments: alignments.toSpliced(index, 0, undefined),
    rows: rows.map((row) => row.toSpliced(index, 0, '')),
  }
}

export function withoutColumn({ alignments, rows }: Grid, index: number): Grid {
  return { alignments: alignments.toSpliced(index, 1), rows: rows.map((row) => row.toSpliced(index, 1)) }
}
