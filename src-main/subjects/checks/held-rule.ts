import { pathFilter, type PathTest } from '../../base/globs'
import type { Passage } from '../rules/rulebook'
import type { CheckedRule } from './checked-rules'

/** All that it takes to hold a change to a rule. Without `covers` it is plain data, which hooks keep between runs. */
export type HeldRule = Omit<CheckedRule, 'issueOf'>

export function mayRefuse({ isStrong, isStable, isUnreviewed }: HeldRule): boolean {
  return isStrong && isStable && !isUnreviewed
}

/** A passage's checks look only within its scope, and not at the files that state it. A note's look everywhere. */
export function filesCoveredBy(passage: Passage | undefined): PathTest {
  if (!passage) return () => true
  const inScope = pathFilter(passage.scope)
  const quotedIn = [passage, ...passage.copies].map(({ path }) => path)
  return (path) => inScope(path) && !quotedIn.includes(path)
}
