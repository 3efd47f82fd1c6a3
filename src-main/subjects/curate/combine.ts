import { PkError } from '../../base/errors'
import { isExclusion } from '../../base/globs'
import { unique } from '../../base/text/order'
import { hasTriggers, noTriggers, TRIGGER_LISTS, type Curation, type Triggers } from '../rules/triggers'
import type { Stated } from './entry'

/** What two entries for one passage or note say together. */
export function addUp(earlier: Stated, later: Stated): Stated {
  const sum = { ...earlier, ...later }
  for (const key of TRIGGER_LISTS) if (sum[key]) sum[key] = unique([...(earlier[key] ?? []), ...(later[key] ?? [])])
  for (const key of ['always', 'skip', 'strong'] as const) if (earlier[key]) sum[key] = true
  if (earlier.checks && later.checks) sum.checks = [...earlier.checks, ...later.checks]
  return sum
}

/** Triggers are replaced as a whole. An entry that speaks only of `strong` or `checks` leaves them. */
export function curationAfter(before: Curation, stated: Stated): Curation {
  const speaksOfTriggers = Object.keys(stated).some((key) => key !== 'strong' && key !== 'checks')
  const after = { ...before, ...(speaksOfTriggers && noTriggers()), skip: false, ...stated }
  // Entries for two lines of one passage may disagree, and then it is a rule.
  return { ...after, skip: after.skip && !hasTriggers(after) }
}

/** For an agent's entry on a strong rule or a check, which may only add triggers. */
export function refuseSilencing(before: Triggers, after: Triggers & { skip?: boolean }): void {
  const loss = after.skip ? 'be skipped' : narrowing(before, after)
  if (loss)
    throw new PkError('refused', `This rule is strong or has checks, and would ${loss}. Only a person can do that.`)
}

/** How `after` would fire less than `before`, as words that follow "would". Undefined if it only adds. */
function narrowing(before: Triggers, after: Triggers): string | undefined {
  if (before.always && !after.always) return 'lose "always"'
  for (const key of TRIGGER_LISTS) {
    const lost = before[key].find((text) => !after[key].includes(text) && !(key === 'paths' && isExclusion(text)))
    if (lost) return `lose ${JSON.stringify(lost)} from "${key}"`
  }

  const limitsPaths = ({ code, requests }: Triggers): boolean => code.length + requests.length > 0
  if (before.paths.length > 0 && !limitsPaths(before) && limitsPaths(after)) return 'no longer fire on its paths alone'
  if (before.paths.length === 0 && !limitsPaths(before)) return undefined
  const heldEverywhere = before.paths.every(isExclusion)
  const limit = after.paths.find((path) => !before.paths.includes(path) && (heldEverywhere || isExclusion(path)))
  return limit && `be limited by the path "${limit}"`
}
