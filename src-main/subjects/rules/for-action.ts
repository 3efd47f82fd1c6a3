import { compareText } from '../../base/text/order'
import type { Note } from '../../notes/note'
import type { Project } from '../../project/project'
import { firedByFiles, type TouchedFile } from './fire'
import { firedNotes, type FiredNote, type Firing } from './fired-notes'
import { followedRulebook } from './followed-rulebook'
import { importedFrom } from './imported'
import { rulebookOf, type Passage, type Rulebook } from './rulebook'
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
  const rulebook = await (files.length > 0 ? followedRulebook : rulebookOf)(project)
  const firedPassages = rulebook.passages.flatMap((passage): FiredRule[] => {
    const { curation, scope } = passage
    if (curation.always || (curation.skip && !isEnforced(curation))) return []
    const reasons = [...firedByFiles(curation, scope, files), ...firing.byCommands(curation.commands, scope)]
    return reasons.length > 0 ? [{ kind: 'passage', passage, reasons }] : []
  })
  const notes = (await firedNotes(project, firing)).sort((a, b) => compareText(a.note.id, b.note.id))
  const fired = onceEach(project, rulebook, [...notes, ...firedPassages])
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
function onceEach(project: Project, rulebook: Rulebook, fired: FiredRule[]): FiredRule[] {
  let passagesOf: Map<string, Passage[]> | undefined
  const dropped = new Set<FiredRule>()
  for (const rule of fired) {
    if (rule.kind !== 'note' || rule.note.import_hashes.length === 0) continue
    const twins = (passagesOf ??= importedPassages(project, rulebook)).get(rule.note.id) ?? []
    if (!twins.some(({ curation }) => isCurated(curation))) continue
    const firedTwins = fired.filter((other) => other.kind === 'passage' && twins.includes(other.passage))
    if (isStrong(rule) || (isPointed(rule) && firedTwins.length === 0)) firedTwins.forEach((twin) => dropped.add(twin))
    else dropped.add(rule)
  }
  return fired.filter((rule) => !dropped.has(rule))
}

/** By the id of the note that holds them. */
function importedPassages(project: Project, rulebook: Rulebook): Map<string, Passage[]> {
  const imported = importedFrom(project, rulebook)
  const byNote = new Map<string, Passage[]>()
  for (const passage of rulebook.passages)
    for (const { id } of imported(passage).notes) byNote.set(id, [...(byNote.get(id) ?? []), passage])
  return byNote
}
