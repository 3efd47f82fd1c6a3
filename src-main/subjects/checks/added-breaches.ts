import { diffArrays } from 'diff'
import type { Breach } from './breaches'

/** Some files at one time, and what the checks find in them. */
export interface Version {
  texts: ReadonlyMap<string, string>
  breaches: Breach[]
}

/** Beyond this a file was rewritten, and all of it is one change. */
const MAX_EDITED_LINES = 1000

/**
 * The breaches that a change adds. An old one is still old when its line is moved, even to another of the files, or
 * re-indented, or when the line is edited around it. Each old one excuses one, so a copy is new.
 */
export function addedBreaches(before: Version, after: Version): Breach[] {
  const paths = new Set(before.breaches.map(({ path }) => path))
  const stretches = new Map(
    [...paths].map((path) => [path, stretchesOf(before.texts.get(path), after.texts.get(path))]),
  )
  const isInPlace = (old: Breach, now: Breach): boolean => {
    const own = old.path === now.path && stretches.get(old.path)
    return !!own && own.before[old.line - 1] === own.after[now.line - 1]
  }
  const ways: ((old: Breach, now: Breach) => boolean)[] = [
    (old, now) => isInPlace(old, now) && old.bareLine === now.bareLine,
    (old, now) => old.bareLine === now.bareLine,
    // Wrapping a call over several lines leaves only its start on the first.
    (old, now) =>
      isInPlace(old, now) && (old.bareMatch.startsWith(now.bareMatch) || now.bareMatch.startsWith(old.bareMatch)),
  ]
  const unpaired = new Set(before.breaches)
  let added = after.breaches
  for (const isSame of ways) {
    added = added.filter((now) => {
      const twin = before.breaches.find((old) => old.check === now.check && unpaired.has(old) && isSame(old, now))
      return !twin || !unpaired.delete(twin)
    })
  }
  return added
}

/** A number for each line. A line that stayed shares it with itself, and changed lines with those that replace them. */
function stretchesOf(before = '', after = ''): { before: number[]; after: number[] } {
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim())
  const stretches = { before: [] as number[], after: [] as number[] }
  const parts = diffArrays(linesOf(before), linesOf(after), { maxEditLength: MAX_EDITED_LINES }) ?? []
  let stretch = 0
  for (const { added, removed, count } of parts) {
    for (let n = 0; n < count; n++) {
      const own = added || removed ? stretch : (stretch += 2) - 1
      if (!added) stretches.before.push(own)
      if (!removed) stretches.after.push(own)
    }
  }
  return stretches
}
