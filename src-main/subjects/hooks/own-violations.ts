import { headCommit } from '../../base/git/repository'
import { splitNul, tryGit } from '../../base/git/run-git'
import { unique } from '../../base/text/order'
import type { ProjectPlace } from '../../project/locate'
import { breachesIn, type Breach } from '../checks/breaches'
import type { HeldRule } from '../checks/held-rule'
import type { Outcome, RuleEvent } from '../report/events'
import { CHECK_MS, checkedAmong, textsOnDisk, unlessIgnored } from './checked-files'
import { changeEnforcement, enforcementOf, withKeys, type KeyedBreach, type OpenViolation } from './enforcement-state'
import type { HookSession } from './session'

export interface OwnViolations {
  /** What the session's changes break now. */
  standing: KeyedBreach[]
  /** Those of them that were not known before. */
  fresh: KeyedBreach[]
  complete: boolean
}

const MAX_DELETED_FILES = 200

export function eventOf(outcome: Outcome, { rule, key, path }: OpenViolation): RuleEvent {
  return { outcome, rule, violation: key, why: 'check', files: [path] }
}

/**
 * Looks for the session's own violations in the files that it has `written`, and at what became of those that it had
 * in the files to `revisit`. Records each as broken or mended.
 */
export async function reviewViolations(
  project: ProjectPlace,
  session: HookSession,
  rules: HeldRule[],
  written: string[],
  revisit: string[] = [],
): Promise<OwnViolations> {
  const paths = unique([...written, ...revisit])
  const texts = textsOnDisk(project, checkedAmong(project, rules, paths))
  const found = await breachesIn(rules, texts, CHECK_MS)
  const known = enforcementOf(session.sessionFile)
  const openKeys = new Set(known.open.map(({ key }) => key))
  const inherited = new Set(known.inherited.flatMap(({ keys }) => keys))
  const mayBeNew = ({ key, path }: KeyedBreach): boolean => written.includes(path) && !inherited.has(key)

  // Git is asked only now, because most edits break no rule.
  const asksGit = withKeys(found.breaches).some((one) => mayBeNew(one) && !openKeys.has(one.key))
  const uncommitted = asksGit ? await uncommittedAmong(project, rules, texts, found.breaches) : []
  const added = new Set(uncommitted)
  const old = found.breaches.filter((one) => !added.has(one))
  // One that the session has since committed is still its own.
  const standing = withKeys([...old, ...added]).filter(
    (one, n) => openKeys.has(one.key) || (n >= old.length && mayBeNew(one)),
  )

  const standingKeys = new Set(standing.map(({ key }) => key))
  const isGone = ({ key, path }: OpenViolation): boolean =>
    found.complete && paths.includes(path) && !standingKeys.has(key)
  let fresh: KeyedBreach[] = []
  let events: RuleEvent[] = []
  await changeEnforcement(session, ({ open }) => {
    const keys = new Set(open.map(({ key }) => key))
    fresh = standing.filter(({ key }) => !keys.has(key))
    const opened = fresh.map(({ key, rule, path }) => ({ key, rule: rule.id, path, asked: false, left: false }))
    // Retiring a rule mends nothing.
    const mended = open.filter((one) => isGone(one) && rules.some(({ id }) => id === one.rule))
    events = [...mended.map((one) => eventOf('mended', one)), ...opened.map((one) => eventOf('broken', one))]
    return { open: [...open.filter((one) => !isGone(one)), ...opened] }
  })
  if (!session.unsaved) await session.record(events)
  return { standing, fresh, complete: found.complete && uncommitted !== undefined }
}

/** Those that the last commit lacks, also under the name of a file that is gone. Undefined when time ran out. */
async function uncommittedAmong(
  project: ProjectPlace,
  rules: HeldRule[],
  texts: Map<string, string>,
  breaches: Breach[],
): Promise<Breach[] | undefined> {
  const { root } = project
  const listDeleted = ['diff', '-z', '--name-only', '--relative', '--no-renames', '--diff-filter=D', 'HEAD', '--']
  const [head, deleted, own, { addedBreaches }, { textsInGit }] = await Promise.all([
    headCommit(root),
    tryGit(root, listDeleted),
    unlessIgnored(project, breaches),
    import('../checks/added-breaches'),
    import('../checks/git-texts'),
  ])
  if (!head) return own
  const gone = checkedAmong(project, rules, splitNul(deleted ?? '')).slice(0, MAX_DELETED_FILES)
  const before = await textsInGit(root, head, unique([...texts.keys(), ...gone]))
  const old = await breachesIn(rules, before, CHECK_MS)
  return old.complete ? addedBreaches({ texts: before, breaches: old.breaches }, { texts, breaches: own }) : undefined
}
