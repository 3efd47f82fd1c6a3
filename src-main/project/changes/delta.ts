import { diffArrays } from 'diff'

/** How to make some bytes from a base: ranges of the base, and between them what it lacks, in base64. */
export type Delta = (string | [start: number, end: number])[]

/** Comparing costs the square of this. Past it, all between the first and the last difference is stored. */
const MAX_CHANGED_LINES = 500

/** Latin-1 gives each byte one character, so any encoding survives. */
const linesOf = (bytes: Buffer): string[] => bytes.toString('latin1').split(/(?<=\n)/)

export function deltaOf(base: Buffer, wanted: Buffer): Delta {
  const shorter = Math.min(base.length, wanted.length)
  let head = 0
  while (head < shorter && base[head] === wanted[head]) head++
  let tail = 0
  while (tail < shorter - head && base[base.length - 1 - tail] === wanted[wanted.length - 1 - tail]) tail++
  const middle = (bytes: Buffer): Buffer => bytes.subarray(head, bytes.length - tail)
  const differing = byLines(middle(base), middle(wanted), head) ?? [middle(wanted).toString('base64')]
  return [[0, head], ...differing, [base.length - tail, base.length]]
}

function byLines(base: Buffer, wanted: Buffer, offset: number): Delta | undefined {
  if (base.length === 0 || wanted.length === 0) return undefined
  const parts = diffArrays(linesOf(base), linesOf(wanted), { maxEditLength: MAX_CHANGED_LINES })
  return parts?.flatMap(({ value, added, removed }): Delta => {
    const text = value.join('')
    if (added) return [Buffer.from(text, 'latin1').toString('base64')]
    offset += text.length
    return removed ? [] : [[offset - text.length, offset]]
  })
}

export function applyDelta(base: Buffer, delta: Delta): Buffer {
  return Buffer.concat(
    delta.map((piece) => (typeof piece === 'string' ? Buffer.from(piece, 'base64') : base.subarray(...piece))),
  )
}
