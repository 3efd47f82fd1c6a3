import type { Diff } from '../../base/diff/read-diff'
import { PkError } from '../../base/errors'
import { unique } from '../../base/text/order'
import type { Project } from '../../project/project'
import { diffInProject, diffWarnings, touchedBy } from '../rules/change'
import { rulesForAction } from '../rules/for-action'
import { SameRules } from '../rules/imported'
import { identityOf } from './candidates'
import type { Match, MatchRequest } from './match'
import type { Findings } from './preflight'
import { ruledOutFor } from './ruled-out'

export interface ActionRequest {
  /** A unified diff, with paths from the repository's root. */
  diff?: string
  /** A line of shell. */
  command?: string
}

type Found = Required<Pick<Findings, 'matches' | 'related' | 'warnings'>>

/** What a diff and a command fire, ahead of what the task found. Throws only when nothing at all could be read. */
export async function matchAction(
  project: Project,
  { task, files: inHand = [], diff = '', command = '' }: MatchRequest & ActionRequest,
  byTask: Pick<Findings, 'matches' | 'related' | 'rulebook'>,
  change: Diff = diffInProject(project.root, diff),
): Promise<Found> {
  const files = touchedBy(change)
  const { fired, commandErrors, commandsRead } = await rulesForAction(project, {
    files,
    commands: command.trim() ? [command] : [],
    isRuledOut: ruledOutFor(task, files),
  })
  const warnings = [...diffWarnings(change), ...commandErrors.map((error) => `The command cannot be parsed: ${error}.`)]
  const isAnythingRead = change.files.length + commandsRead + inHand.length > 0 || task.trim()
  if (warnings.length > 0 && !isAnythingRead) throw new PkError('invalid-input', warnings.join(' '))

  const byAction = fired.map((rule): Match => {
    const { id, title } = identityOf(rule)
    const reasons = unique([...rule.reasons, ...(byTask.matches.find((match) => match.id === id)?.reasons ?? [])])
    return { ...rule, id, title, reasons, score: 1, confidence: 1 }
  })
  // The answer has no list of its own for contexts and constraints.
  const describes = (match: Match): boolean => match.kind === 'note' && !['rule', 'practice'].includes(match.note.type)
  const same = new SameRules(project, byTask.rulebook)
  const firedIds = new Set(byAction.map(({ id }) => id))
  const isNew = (match: Match): boolean => !same.isAmong(match, firedIds)
  return {
    matches: [...byAction.filter((match) => !describes(match)), ...byTask.matches.filter(isNew)],
    related: [...byAction.filter(describes), ...(byTask.related ?? []).filter(isNew)],
    warnings,
  }
}
