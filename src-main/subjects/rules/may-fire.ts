import { foldersAbove } from '../../base/relative-paths'
import { firedBy, valueTests, type ActionTriggers, type NoteTriggerKey, type Tried } from './fire'
import type { Action } from './for-action'
import { pathFollower } from './moved-paths'
import { isPointed } from './rule'

/** One value of `applies_when`, however many notes have it. */
export interface NoteTrigger {
  key: NoteTriggerKey
  value: string
  /** Null unless all of those notes are rules. A practice or an option brings other notes with it. */
  rules: string[] | null
}

/** Every trigger of a project that an action can fire, as plain data. */
export interface TriggerList {
  passages: { id: string; scope: string[]; triggers: ActionTriggers }[]
  notes: NoteTrigger[]
  /** The files and folders that notes cite, each between line breaks. One text is read far sooner than thousands. */
  cited: string
  /** Those whose folders are followed through a rename. */
  patterns: string[]
}

export interface Hits {
  /** For each trigger that fits, the only rules that it can bring, or null where they are not known. */
  hits: { rules: string[] | null; isPointed: boolean }[]
  /** The same for two actions only if `rulesForAction` gives the same for both. */
  signature: unknown
}

/** Needs no index. Whatever `rulesForAction` would give is behind one of the hits. */
export async function mayFire(root: string, list: TriggerList, action: Action): Promise<Hits> {
  const { files = [], commands = [], folder, defer } = action
  const shell = commands.length > 0 ? (await import('./fire-commands')).readCommands(commands, folder) : undefined
  const tried: Tried = { files, byCommands: (wanted, scope) => shell?.fired(wanted, scope) ?? [] }
  const patterns = files.length > 0 ? list.patterns : []
  const follow = await pathFollower(root, patterns, defer)

  const passages = list.passages.flatMap(({ id, scope, triggers }) => {
    const reasons = firedBy({ ...triggers, paths: follow(triggers.paths) }, scope, tried)
    return reasons.length > 0 ? { rules: [id], isPointed: isPointed({ reasons }) } : []
  })
  const fits = valueTests(tried, follow)
  const notes = list.notes.filter(({ key, value }) => fits[key](value))
  const places = files.flatMap(({ path }) => [path, ...foldersAbove(path)])
  const isCited = places.some((place) => list.cited.includes(`\n${place}\n`))
  // A note's paths may limit its code, so it matters which file has which.
  const byFile = files.map(({ path, changed }) => [path, notes.map(({ value }) => changed.includes(value))])
  // And its `command_scope` may limit its commands, so it matters where they run.
  const fitting = notes.map(({ key, value }) => [key, value, key === 'commands' && shell?.foldersOf(value)])
  return {
    hits: [
      ...passages,
      ...notes.map(({ key, rules }) => ({ rules, isPointed: key !== 'path_prefixes' })),
      ...(isCited ? [{ rules: null, isPointed: false }] : []),
    ],
    signature: [passages, fitting, byFile, follow(patterns).slice(patterns.length)],
  }
}
