import { resolve } from 'node:path'
import { unique } from '../../base/text/order'
import type { ProjectPlace } from '../../project/locate'
import { breachesIn } from '../checks/breaches'
import type { HeldRule } from '../checks/held-rule'
import { CHECK_MS, checkedAmong, textsOnDisk, unlessIgnored } from './checked-files'
import { editedText } from './edited-text'
import { changeEnforcement, withKeys, type KeyedBreach } from './enforcement-state'
import type { HookSession } from './session'
import type { FileEdit, ToolCall } from './tool-call'
import { workFiles } from './touched-files'

/** These bound the session file, and the work for a long script. */
const MAX_INHERITED_FILES = 50
const MAX_INHERITED_KEYS = 500
const MAX_WORDS = 100

/** What the edits would newly break. A breach has line 0 when its place in the file cannot be worked out. */
export async function breachesAddedBy(
  project: ProjectPlace,
  rules: HeldRule[],
  edits: FileEdit[],
): Promise<KeyedBreach[]> {
  const [before, after] = [new Map<string, string>(), new Map<string, string>()]
  const inParts = new Set<string>()
  for (const edit of edits) {
    const [path] = workFiles(project, [edit.path])
    const [target] = edit.movedTo ? workFiles(project, [edit.movedTo]) : [path]
    if (!path || !target || checkedAmong(project, rules, [target]).length === 0) continue
    const edited = editedText(edit, after.get(path) ?? textsOnDisk(project, [path]).get(path) ?? '')
    if (!edited) continue
    if (!edited.isWhole) inParts.add(target)
    if (!after.delete(path) || !edited.isWhole) before.set(path, edited.before)
    after.set(target, edited.after)
  }
  return breachesBetween(project, rules, { before, after, inParts })
}

/** Files by their paths. Of those `inParts` only the changed lines are known. */
export interface Versions {
  before: Map<string, string>
  after: Map<string, string>
  inParts: Set<string>
}

export async function breachesBetween(
  project: ProjectPlace,
  rules: HeldRule[],
  { before, after, inParts }: Versions,
): Promise<KeyedBreach[]> {
  const { breaches } = await breachesIn(rules, after, 2 * CHECK_MS)
  if (breaches.length === 0) return []
  const old = await breachesIn(rules, before, 2 * CHECK_MS)
  // An old violation that was not reached would pass for a new one.
  if (!old.complete) return []
  const { addedBreaches } = await import('../checks/added-breaches')
  const added = new Set(addedBreaches({ texts: before, breaches: old.breaches }, { texts: after, breaches }))
  const keyed = withKeys([...breaches.filter((one) => !added.has(one)), ...added]).slice(breaches.length - added.size)
  return (await unlessIgnored(project, keyed)).map((one) => (inParts.has(one.path) ? { ...one, line: 0 } : one))
}

/**
 * Notes what is already broken in the files that a call edits or names, since git cannot tell afterwards whose
 * uncommitted lines are whose. `excused` are added to those.
 */
export async function noteInherited(
  project: ProjectPlace,
  session: HookSession,
  rules: HeldRule[],
  { edits, shell }: ToolCall,
  excused: KeyedBreach[] = [],
): Promise<void> {
  if (rules.every(({ checks }) => checks.every(({ command }) => command))) return
  const words = unique(shell?.command.match(/[^\s"'`<>|;&()=,]{1,255}/g) ?? []).filter((word) => /[./]/.test(word))
  const named = words.slice(0, MAX_WORDS).map((word) => resolve(shell?.cwd ?? '', word))
  const paths = checkedAmong(project, rules, workFiles(project, [...edits.map(({ path }) => path), ...named]))
  const { breaches } = await breachesIn(rules, textsOnDisk(project, paths), CHECK_MS)
  const found = [...withKeys(breaches), ...excused]
  await changeEnforcement(session, ({ open, inherited }) => {
    const theirs = found.filter(({ key }) => !open.some((own) => own.key === key))
    const keysByPath = new Map(inherited.map(({ path, keys }) => [path, keys]))
    for (const path of paths) keysByPath.set(path, [])
    for (const [path, own] of Map.groupBy(theirs, (one) => one.path))
      keysByPath.set(path, own.map(({ key }) => key).slice(-MAX_INHERITED_KEYS))
    const kept = [...keysByPath].flatMap(([path, keys]) => (keys.length > 0 ? [{ path, keys }] : []))
    return { inherited: kept.slice(-MAX_INHERITED_FILES) }
  })
}
