import { existsSync } from 'node:fs'
import { isAbsolute, join, relative } from 'node:path'
import { readDiff, type FileDiff } from '../../base/diff/read-diff'
import { PkError } from '../../base/errors'
import { checkoutOf } from '../../base/git/checkout'
import { collapsePath } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import type { Project } from '../../project/project'
import type { TouchedFile } from '../rules/fire'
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

const MAX_DIFF_WARNINGS = 10

/** What a diff and a command fire, ahead of what the task found. Throws only when nothing at all could be read. */
export async function matchAction(
  project: Project,
  { task, files: inHand = [], diff = '', command = '' }: MatchRequest & ActionRequest,
  byTask: Pick<Findings, 'matches' | 'related' | 'rulebook'>,
): Promise<Found> {
  const { files: changes, problems } = readDiff(diff)
  const files = touchedBy(project.root, changes)
  const { fired, commandErrors, commandsRead } = await rulesForAction(project, {
    files,
    commands: command.trim() ? [command] : [],
    isRuledOut: ruledOutFor(task, files),
  })
  const warnings = [
    ...problems.slice(0, MAX_DIFF_WARNINGS).map((problem) => `The diff is malformed. ${problem}`),
    ...(problems.length > MAX_DIFF_WARNINGS ? [`The diff has ${problems.length} faults in all.`] : []),
    ...commandErrors.map((error) => `The command cannot be parsed: ${error}.`),
  ]
  const isAnythingRead = changes.length + commandsRead + inHand.length > 0 || task.trim()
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

/** A renamed file counts under both names, and one outside the project under neither. */
function touchedBy(root: string, changes: FileDiff[]): TouchedFile[] {
  const top = checkoutOf(root)?.top ?? root
  const inProject = (path: string): string | undefined => {
    if (isAbsolute(path)) return collapsePath(relative(root, path))
    // `git diff --relative` and `diff -u` name files from the project's own folder.
    const isRelative = top !== root && !existsSync(join(top, path)) && existsSync(join(root, path))
    return collapsePath(isRelative ? path : relative(root, join(top, path)))
  }
  return changes.flatMap(({ oldPath, newPath, added, removed }) => {
    const changed = [...added, ...removed].join('\n')
    const paths = unique([newPath, oldPath]).flatMap((path) => (path && inProject(path)) || [])
    return paths.map((path) => ({ path, changed }))
  })
}
