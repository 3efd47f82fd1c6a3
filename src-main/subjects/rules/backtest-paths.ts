import { pathFilter } from '../../base/globs'
import { comparable, normalisePath } from '../../base/relative-paths'

/** The paths that a pattern covers. Only those that hold its longest plain part are tried, and each pattern once. */
export function pathFinder(paths: string[]): (pattern: string) => string[] {
  const names = paths.map(comparable)
  const known = new Map<string, string[]>()
  return (pattern) => {
    let covered = known.get(pattern)
    if (!covered) {
      const part = longestPlainPart(pattern)
      covered = paths.filter((_, n) => names[n]?.includes(part)).filter(pathFilter([pattern]))
      known.set(pattern, covered)
    }
    return covered
  }
}

function longestPlainPart(pattern: string): string {
  if (/^!|\||\.\./.test(pattern)) return ''
  const [beforeChoices = ''] = comparable(normalisePath(pattern)).split(/[[{]|[@+!]?\(/)
  const parts = beforeChoices.split(/[*?/]/).filter((part) => part !== '.')
  return parts.sort((a, b) => b.length - a.length)[0] ?? ''
}
