import { fixedPart } from '../../base/fixed-part'
import { isExclusion, coversPath, isGlob } from '../../base/globs'
import { isUnderPrefix } from '../../base/relative-paths'
import { unique } from '../../base/text/order'

/** What follows `**` in a pattern that holds at any depth. */
function atAnyDepth(pattern: string): string | undefined {
  if (pattern.startsWith('**/')) return pattern.slice(3)
  return isGlob(pattern) && !pattern.includes('/') ? pattern : undefined
}

function common(pattern: string, area: string): string {
  for (const [folder, other] of [[area, pattern] as const, [pattern, area] as const]) {
    if (isGlob(folder)) continue
    if (isUnderPrefix(fixedPart(other), folder)) return other
    if (other.endsWith('**') && coversPath(other, `${folder}/file`)) return folder
    const rest = atAnyDepth(other)
    if (rest) return `${folder}/**/${rest}`
  }
  return pattern
}

/** Patterns as a scope limits them, for a note, which has no scope. One whose part in it no pattern says stays whole. */
export function withinScope(patterns: string[], scope: string[]): string[] {
  const [own = [], areas = []] = [patterns, scope].map((list) => list.filter((one) => !isExclusion(one)))
  const limited =
    own.length === 0 ? areas : own.flatMap((one) => (areas.length ? areas.map((area) => common(one, area)) : one))
  return unique([...limited, ...[...patterns, ...scope].filter(isExclusion)])
}
