import leven from 'leven'

/** The most letters by which a slip of the hand changes a name. */
export const MAX_SLIP = 2
const SHORTEST = 3
/** In a shorter name two changes make another word, unless they swap two letters. */
const LONG = 6
const LONGEST = 300

const lettersOf = (name: string): string => Array.from(name).sort().join('')

/** The one name that `written` is a slip for, in any letter case. Undefined when two are equally near. */
export function nearest(written: string, names: Iterable<string>): string | undefined {
  if (written.length < SHORTEST || written.length > LONGEST) return undefined
  const wanted = written.toLowerCase()
  let best: string[] = []
  let least = MAX_SLIP
  for (const name of new Set(names)) {
    if (name === written || Math.abs(name.length - written.length) > least) continue
    const own = name.toLowerCase()
    const distance = leven(wanted, own, { maxDistance: MAX_SLIP + 1 })
    if (distance > least) continue
    if (distance === MAX_SLIP && wanted.length < LONG && lettersOf(own) !== lettersOf(wanted)) continue
    best = distance < least ? [name] : [...best, name]
    least = distance
  }
  return best.length === 1 ? best[0] : undefined
}
