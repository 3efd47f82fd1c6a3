import { compareText } from '../../base/text/order'
import type { Note } from '../../notes/note'
import type { Project } from '../../project/project'
import { outdatedBy } from './source-changes'
import { firedBy, waitsForActions, type TouchedFile } from './fire'
import { firedNotes, type Firing } from './fired-notes'
import { followedRulebook } from './followed-rulebook'
import { SameRules } from './imported'
import { isPointed, isStrong, type FiredRule } from './rule'
import { rulebookOf, type Rulebook } from './rulebook'

/** What an agent does at one moment, or what a diff did. */
export interface Action {
  files?: TouchedFile[]
  /** Lines of shell. */
  commands?: string[]
  /** Where they start, from the project's root. */
  folder?: string
  /** For a caller that cannot wait for git. See `pathFollower`. */
  defer?: () => void
  /** Whether a note's `does_not_apply_when` names this kind of work. Its paths are honoured in any case. */
  isRuledOut?: (note: Note) => boolean
}

export interface ActionRules {
  /** Strong rules first, then those that code or a command fired, then the rest. Each group is in its sources' order. */
  fired: FiredRule[]
  /** The one that their passages are from. */
  rulebook: Rulebook
  /** Why each of the commands that are no valid shell is not. Whatever could be made out of them still counts. */
  commandErrors: string[]
  /** How many simple commands were made out. */
  commandsRead: number
}

/** The rules that an action calls for. An `always` rule is none of them: it is given when a context begins. */
export async function rulesForAction(project: Project, action: Action): Promise<ActionRules> {
  const { files = [], commands = [], folder, defer, isRuledOut = () => false } = action
  const shell = commands.length > 0 ? (await import('./fire-commands')).readCommands(commands, folder) : undefined
  const rulebook = await (files.length > 0 ? followedRulebook(project, defer) : rulebookOf(project))
  const isOutdated = outdatedBy(project, rulebook)
  const firing: Firing = {
    files,
    byCommands: (wanted, scope) => shell?.fired(wanted, scope) ?? [],
    isRuledOut: (note) => isRuledOut(note) || !!isOutdated(note),
    defer,
  }
  const firedPassages = rulebook.passages.flatMap((passage): FiredRule[] => {
    const { curation, scope } = passage
    const reasons = waitsForActions(curation) ? firedBy(curation, scope, firing) : []
    return reasons.length > 0 ? [{ kind: 'passage', passage, reasons }] : []
  })
  const notes = (await firedNotes(project, firing)).sort((a, b) => compareText(a.note.id, b.note.id))
  const fired = new SameRules(project, rulebook).onceEach([...notes, ...firedPassages])
  return {
    fired: fired.sort((a, b) => urgencyOf(b) - urgencyOf(a)),
    rulebook,
    commandErrors: shell?.errors ?? [],
    commandsRead: shell?.count ?? 0,
  }
}

function urgencyOf(rule: FiredRule): number {
  return 2 * Number(isStrong(rule)) + Number(isPointed(rule))
}
