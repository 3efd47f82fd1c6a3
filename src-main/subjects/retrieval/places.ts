import { fixedPart } from '../../base/fixed-part'
import { pathFilter } from '../../base/globs'
import { isUnderPrefix } from '../../base/relative-paths'

/** Whether the task has files or folders in hand, and none of them is, or may hold, a file that the patterns cover. */
export function pointsElsewhere(places: string[], patterns: string[]): boolean {
  if (places.length === 0 || patterns.length === 0) return false
  const mayHold = (folder: string): boolean =>
    !/[^/]\.\w+$/.test(folder) &&
    patterns.some((pattern) => {
      const fixed = fixedPart(pattern)
      if (pattern.startsWith('!')) return false
      return isUnderPrefix(fixed, folder) || (/[*?{]/.test(pattern) && (!fixed || isUnderPrefix(folder, fixed)))
    })
  const isAllowed = pathFilter(patterns.filter((pattern) => pattern.startsWith('!')))
  return !places.some(pathFilter(patterns)) && !places.filter(isAllowed).some(mayHold)
}
