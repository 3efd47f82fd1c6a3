import { checkoutOf } from '../../base/git/checkout'
import { shortHash } from '../../base/text/hash'
import { JsonCache } from '../../project/index/json-cache'
import type { Project } from '../../project/project'
import type { ScopedTriggers } from './backtest'
import { pathFollower } from './moved-paths'
import { triggersOfNote } from './note-triggers'
import { isPointed, type FiredRule, type Rule } from './rule'
import { rulebookOf } from './rulebook'

interface Kept {
  at: number
  /** The share of recent commits on which they fired, by `keyOf` the triggers. */
  rates: Record<string, number>
}

const KEPT_MS = 7 * 24 * 60 * 60 * 1000
/** So few rules fit into one answer, in any order. */
const FEW_RULES = 8
/** For triggers that were never back-tested. Commits say nothing of commands, which name the very thing at hand. */
const GUESSED = { command: 0, code: 0.05, file: 0.1, path: 0.5 }

const NOTES_FIRED_BY_EDITS = `
  SELECT DISTINCT id FROM mentions CROSS JOIN documents USING (document)
  WHERE field IN ('applies_when.code', 'applies_when.path_prefixes') AND +kind = 'note'`

function cacheOf(root: string): JsonCache<Kept> {
  return new JsonCache(root, 'fire-rates')
}

function triggersOf(rule: Rule): ScopedTriggers {
  if (rule.kind === 'note') return { triggers: triggersOfNote(rule.note), scope: [] }
  return { triggers: rule.passage.curation, scope: rule.passage.scope }
}

function keyOf({ triggers: { paths, code }, scope }: ScopedTriggers): string {
  return shortHash(JSON.stringify([paths, code, scope]))
}

/** How often a rule fires, from 0 to 1. It reads what `learnFromHistory` kept, and never runs git. */
export function fireRates(root: string): (rule: FiredRule) => number {
  const cache = cacheOf(root)
  return (rule) => {
    const valuesOf = (kind: string): string[] => rule.reasons.filter((reason) => reason.startsWith(`${kind}:`))
    if (valuesOf('command').length > 0) return GUESSED.command
    if (!isPointed(rule) && valuesOf('path').length === 0) return GUESSED.file
    // A pattern that names more folders covers fewer files.
    const depth = Math.max(1, ...valuesOf('path').map((path) => path.split('/').filter((part) => part !== '**').length))
    return cache.read()?.rates[keyOf(triggersOf(rule))] ?? (isPointed(rule) ? GUESSED.code : GUESSED.path / depth)
  }
}

/** Whether `learnFromHistory` would change the order in which rules are given. */
export async function areRatesDue(project: Project, now: Date): Promise<boolean> {
  if (!checkoutOf(project.root)) return false
  const rules = await firedByEdits(project)
  if (rules.length <= FEW_RULES) return false
  const kept = cacheOf(project.root).read()
  return !kept || now.getTime() - kept.at > KEPT_MS || rules.some((rule) => !(keyOf(rule) in kept.rates))
}

/** Follows renamed folders and back-tests the triggers, for hooks to read. It takes seconds, so no hook waits for it. */
export async function learnFromHistory(project: Project, now = new Date()): Promise<void> {
  const stated = await firedByEdits(project)
  const follow = await pathFollower(
    project.root,
    stated.flatMap(({ triggers }) => triggers.paths),
  )
  if (!(await areRatesDue(project, now))) return
  const followed = stated.map(({ triggers, scope }) => ({
    triggers: { ...triggers, paths: follow(triggers.paths) },
    scope,
  }))
  const tests = await (await import('./backtest')).backtest(project, followed)
  const rates: Kept['rates'] = {}
  for (const [n, { tried, commits }] of tests.entries())
    for (const rule of [stated[n], followed[n]]) if (rule) rates[keyOf(rule)] = commits.length / Math.max(1, tried)
  cacheOf(project.root).write({ at: now.getTime(), rates })
}

async function firedByEdits(project: Project): Promise<ScopedTriggers[]> {
  const notes = project.index.rows<[string]>(NOTES_FIRED_BY_EDITS).flatMap(([id]) => project.vault.node(id) ?? [])
  const { passages } = await rulebookOf(project)
  return [
    ...notes.map((note) => triggersOf({ kind: 'note', note })),
    ...passages.map((passage) => triggersOf({ kind: 'passage', passage })),
  ].filter(({ triggers }) => triggers.paths.length + triggers.code.length > 0)
}
