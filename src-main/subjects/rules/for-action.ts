import { compareText } from '../../base/text/order'
import type { Note } from '../../notes/note'
import type { Project } from '../../project/project'
import { firedByFiles, type TouchedFile } from './fire'
import { firedNotes, type FiredNote, type Firing } from './fired-notes'
import { pathFollower } from './moved-paths'
import { rulebookOf, type Passage } from './rulebook'
import { isCurated, isEnforced } from './triggers'

/** What an agent does at one moment, or what a diff did. */
export interface Action {
  files?: TouchedFile[]
  /** Lines of shell. */
  commands?: string[]
  /** Whether a note's `does_not_apply_when` names this kind of work. Its paths are honoured in any case. */
  isRuledOut?: (note: Note) => boolean
}

/** Each reason is `code:TEXT`, `path:GLOB`, `command:TEXT`, `file:PATH` for a cited file, or `option:ID`. */
export type FiredRule = FiredNote | { kind: 'passage'; passage: Passage; reasons: string[] }

export interface ActionRules {
  /** Strong rules first, then those that code or a command fired, then the rest. Each group is in its sources' order. */
  fired: FiredRule[]
  /** Why each of the commands that are no valid shell is not. Whatever could be made out of them still counts. */
  commandErrors: string[]
  /** How many simple commands were made out. */
  commandsRead: number
}

/** The rules that an action calls for. An `always` rule is none of them: it is given when a context begins. */
export async function rulesForAction(project: Project, action: Action): Promise<ActionRules> {
  const { files = [], commands = [], isRuledOut = () => false } = action
  const shell = commands.length > 0 ? (await import('./fire-commands')).readCommands(commands) : undefined
  const firing: Firing = {
    files,
    byCommands: (wanted, scope) => shell?.fired(wanted, scope) ?? [],
    isRuledOut,
  }
  const { passages } = await rulebookOf(project)
  const follow = await pathFollower(
    project.root,
    files.length > 0 ? passages.flatMap(({ curation }) => curation.paths) : [],
  )
  const firedPassages = passages.flatMap((passage): FiredRule[] => {
    const { curation, scope } = passage
    if (curation.always || (curation.skip && !isEnforced(curation))) return []
    const reasons = [
      ...firedByFiles({ ...curation, paths: follow(curation.paths) }, scope, files),
      ...firing.byCommands(curation.commands, scope),
    ]
    return reasons.length > 0 ? [{ kind: 'passage', passage, reasons }] : []
  })
  const notes = (await firedNotes(project, firing)).sort((a, b) => compareText(a.note.id, b.note.id))
  const fired = onceEach([...notes, ...firedPassages], passages)
  return {
    fired: fired.sort((a, b) => urgencyOf(b) - urgencyOf(a)),
    commandErrors: shell?.errors ?? [],
    commandsRead: shell?.count ?? 0,
  }
}

function isStrong(rule: FiredRule): boolean {
  return rule.kind === 'note' ? rule.note.priority === 'strong' : rule.passage.curation.strong
}

function isPointed({ reasons }: FiredRule): boolean {
  return reasons.some((reason) => /^(?:code|command):/.test(reason))
}

function urgencyOf(rule: FiredRule): number {
  return 2 * Number(isStrong(rule)) + Number(isPointed(rule))
}

/**
 * An imported note and its passage are one rule. The note's paths are only its source's scope, so a curated passage
 * decides for both, unless the note has since been made strong or given code or commands of its own.
 */
function onceEach(fired: FiredRule[], passages: Passage[]): FiredRule[] {
  const dropped = new Set<FiredRule | undefined>()
  for (const rule of fired) {
    // The hashes before the last may be of a lead-in, which other rules share.
    const hash = rule.kind === 'note' && rule.note.import_hashes.at(-1)
    const twins = hash ? passages.filter(({ blockHashes }) => blockHashes.includes(hash)) : []
    if (!twins.some(({ curation }) => isCurated(curation))) continue
    const firedTwins = fired.filter((other) => other.kind === 'passage' && twins.includes(other.passage))
    if (isStrong(rule) || (isPointed(rule) && firedTwins.length === 0)) firedTwins.forEach((twin) => dropped.add(twin))
    else dropped.add(rule)
  }
  return fired.filter((rule) => !dropped.has(rule))
}
