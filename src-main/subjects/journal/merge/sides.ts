export interface Sides<T = string> {
  base: T
  ours: T
  theirs: T
}

export interface Merged {
  text: string
  /** How many places are left between markers for a person. */
  conflicts: number
  /** How many fields both sides set differently, and which now hold both values. */
  doubled: number
}

export function mapSides<T, U>({ base, ours, theirs }: Sides<T>, change: (side: T) => U): Sides<U> {
  return { base: change(base), ours: change(ours), theirs: change(theirs) }
}

export function conflictLines(ours: string[], theirs: string[]): string[] {
  return ['<<<<<<< ours', ...ours, '=======', ...theirs, '>>>>>>> theirs']
}

const MARKER = /^([<|=>])\1{6}(?: |$)/
const SIDE_AFTER: Record<string, keyof Sides | undefined> = { '<': 'ours', '|': 'base', '=': 'theirs' }
const MAY_FOLLOW = { outside: '<', ours: '|=', base: '=', theirs: '>' }

export function isMarker(line: string): boolean {
  return MARKER.test(line)
}

/**
 * The versions that a conflicted text was made of. Git shows lines that both sides share only once, so each side gets
 * them back. Undefined when markers are nested or out of order.
 */
export function sidesOfConflicted(text: string): Sides | undefined {
  const sides: Sides<string[]> = { base: [], ours: [], theirs: [] }
  let current: keyof Sides | undefined
  for (const line of text.split('\n')) {
    const mark = MARKER.exec(line)?.[1]
    // Outside a conflict, a row of equals signs underlines a heading.
    if (!mark || (!current && mark === '=')) {
      for (const side of current ? [sides[current]] : Object.values<string[]>({ ...sides })) side.push(line)
    } else if (MAY_FOLLOW[current ?? 'outside'].includes(mark)) current = SIDE_AFTER[mark]
    else return undefined
  }
  return current ? undefined : mapSides(sides, (lines) => lines.join('\n'))
}
