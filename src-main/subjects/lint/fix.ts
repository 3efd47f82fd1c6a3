import { PkError } from '../../base/errors'
import { unique } from '../../base/text/order'
import { toLf } from '../../base/text/positions'
import type { LintFix, LintIssue } from '../../notes/issue'
import { readNote } from '../../notes/read-note'
import type { Draft } from '../../project/changes/draft'
import { findTextProblems, withTextProblems } from '../../project/index/text-problems'
import type { Project } from '../../project/project'
import { isInKnowledge } from '../editing/editable-path'
import { moveNote, type Authoring } from '../editing/nodes'
import { keepTriggers } from '../rules/reworded'
import { checkNotes, withFix } from './check-notes'
import { factsWith, savedFacts, withCandidates } from './facts'
import { checkText } from './lint-project'
import type { LintFacts } from './rule'
import { lintSettings, type LintSettings } from './settings'
import { applyEdits } from './text-edits'

export type IssuePlace = Pick<LintIssue, 'file' | 'code' | 'line' | 'column'> & { title?: string }

export interface AppliedFix extends Pick<LintIssue, 'file' | 'code' | 'line'> {
  title: string
}

type Fixable = LintIssue & { fix: LintFix }

/** Plans every safe fix. */
export async function planFixes(project: Project, draft: Draft, now: Date): Promise<AppliedFix[]> {
  const settings = lintSettings(project)
  const saved = savedFacts(project, now, [])
  const notes = saved.vault.notes()
  const facts = await withCandidates(project, saved, notes, 'fresh')
  const files = checkNotes(notes, facts, ({ repairs = false }) => repairs)
    .filter(({ issue, repair }) => repair && !repair.suggestion && settings.isOn(issue.code))
    .map(({ issue }) => issue.file)
  const applied: AppliedFix[] = []
  const claimedIds = new Set<string>()
  for (const file of unique(files).sort()) {
    const { id, broken } = readNote(file, draft.read(file) ?? '')
    // Two files of one name, in different folders, would both be given it as their id.
    if (broken && claimedIds.has(id.toLowerCase())) continue
    if (broken) claimedIds.add(id.toLowerCase())
    applied.push(...(await fixFile({ project, draft }, file, facts, settings)))
  }
  return applied
}

/** Plans the fix of one issue that a person picked. */
export async function planFix(project: Project, draft: Draft, place: IssuePlace, now: Date): Promise<AppliedFix[]> {
  const { file, code, line, column, title } = place
  const text = draft.read(file)
  if (text === undefined) throw new PkError('not-found', `${file} does not exist.`, { file })
  const { reported } = await checkText(project, file, text, now)
  const issue = reported
    .filter(({ issue }) => issue.code === code && issue.line === line && (column ?? issue.column) === issue.column)
    .flatMap(({ issue, repair, removal }) =>
      (title ? [repair, removal].filter((one) => one?.title === title) : [repair]).map((picked) =>
        withFix({ issue, repair: picked }, () => toLf(text)),
      ),
    )
    .find((found): found is Fixable => !!found.fix)
  if (!issue) throw new PkError('not-found', `There is no "${code}" issue with a fix here any more.`, { file, line })
  if (issue.fix.moveTo) moveNote({ project, draft }, file, issue.fix.moveTo)
  else draft.edit(file, (current) => applyEdits(current, issue.fix.edits))
  if (!isInKnowledge(project, file)) await keepTriggers({ project, draft, now }, file)
  return [describe(issue)]
}

/**
 * One code at a time, checking again in between: edits of different codes could collide, and one fix can bring
 * another to light. A step is kept only if it leaves a whole note with fewer issues of its code.
 */
async function fixFile(
  { project, draft }: Authoring,
  file: string,
  facts: LintFacts,
  settings: LintSettings,
): Promise<AppliedFix[]> {
  const check = async (text: string): Promise<{ issues: LintIssue[]; broken: boolean }> => {
    const read = readNote(file, text)
    const note = { ...read, problems: withTextProblems(read.problems, await findTextProblems(text)) }
    const lfText = toLf(text)
    const issues = checkNotes([note], factsWith(facts, note), ({ repairs = false }) => repairs)
      .filter(({ issue }) => settings.isOn(issue.code))
      .map((reported) => withFix(reported, () => lfText))
    return { issues, broken: note.broken }
  }
  const isSafe = (issue: LintIssue): issue is Fixable => !!issue.fix && !issue.fix.suggestion

  let text = draft.read(file) ?? ''
  let { issues } = await check(text)
  // Until a conflict is resolved, nobody knows which lines the note will have.
  if (issues.some(({ code }) => code === 'conflict-marker')) return []
  const applied: Fixable[] = []
  const tried = new Set<string>()
  for (let next; (next = issues.find((issue) => isSafe(issue) && !issue.fix.moveTo && !tried.has(issue.code)));) {
    const { code } = next
    tried.add(code)
    const ofCode = (all: LintIssue[]): LintIssue[] => all.filter((issue) => issue.code === code)
    // Both lines of a repeated key carry the same fix.
    const fixes = [
      ...new Map(
        ofCode(issues)
          .filter(isSafe)
          .map((issue) => [JSON.stringify(issue.fix), issue]),
      ).values(),
    ]
    const edited = applyEdits(
      text,
      fixes.flatMap(({ fix }) => fix.edits),
    )
    const after = await check(edited)
    if (after.broken || ofCode(after.issues).length >= ofCode(issues).length) continue
    applied.push(...fixes)
    text = edited
    issues = after.issues
  }
  if (applied.length) draft.write(file, text)

  const move = issues.filter(isSafe).find(({ fix }) => fix.moveTo)
  if (move?.fix.moveTo && !draft.bytes(move.fix.moveTo)) {
    moveNote({ project, draft }, file, move.fix.moveTo)
    applied.push(move)
  }
  return applied.map(describe)
}

function describe({ file, code, line, fix }: Fixable): AppliedFix {
  return { file, code, line, title: fix.title }
}
