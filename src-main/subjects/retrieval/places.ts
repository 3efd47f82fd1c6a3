import { pathFilter } from '../../base/globs'
import { isUnderPrefix } from '../../base/relative-paths'

/** The folders of a pattern before its first wildcard. Empty for `*.ts`. */
export function fixedPart(pattern: string): string {
  const names = pattern.replace(/^\.?\/|\/$/g, '').split('/')
  const wild = names.findIndex((name) => /[*?{]/.test(name))
  return (wild < 0 ? names : names.slice(0, wild)).join('/')
}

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
