import { issueIn, type LintIssue } from '../../notes/issue'
import type { Note } from '../../notes/note'
import { factsWith } from './facts'
import { hasUnknownType, repairOfProblem } from './repairs'
import type { LintFacts, LintRule, Repair } from './rule'
import { STAGES } from './rule-list'
import { wrongDirectory } from './rules/pages'
import { unreadableVerification } from './rules/staleness'

/** An issue whose fix is not yet worked out against the file's text. */
export interface Reported {
  issue: LintIssue
  repair?: Repair
  removal?: Repair
}

/**
 * Runs the rules on these notes, in their order. Each issue belongs to one file and needs no other file to be checked
 * first, so one unsaved note gets exactly the issues that a whole run would give it.
 */
export function checkNotes(
  notes: readonly Note[],
  facts: LintFacts,
  isWanted: (rule: LintRule) => boolean = () => true,
): Reported[] {
  const whole = notes.filter(({ broken }) => !broken)
  const nodes = new Set(whole.filter((note) => note.type !== 'project_profile' && facts.vault.node(note.id) === note))
  const reported: Reported[] = []
  for (const rules of STAGES.map((stage) => stage.filter(isWanted))) {
    const forEveryNote = rules.filter(({ on }) => on === 'every-note')
    for (const note of whole) {
      for (const rule of nodes.has(note) ? rules : forEveryNote) {
        const findings = rule.check(note, facts)
        if (findings.length === 0) continue
        for (const { repair, removal, ...finding } of findings) {
          reported.push({
            issue: issueIn(note, { code: rule.code, severity: rule.severity, ...finding }),
            repair,
            removal,
          })
        }
      }
    }
  }
  for (const note of notes) {
    const covered = nodes.has(note) && unreadableVerification(note)
    for (const problem of note.problems) {
      if (problem !== covered)
        reported.push({ issue: issueIn(note, problem), repair: repairOfProblem(note, problem, facts) })
    }
    if (hasUnknownType(note)) reported.push(...behindUnknownType(note, facts, isWanted))
  }
  return reported
}

/** What the note would be told with the type of its folder. That is a guess, so no fix of it is safe. */
function behindUnknownType(note: Note, facts: LintFacts, isWanted: (rule: LintRule) => boolean): Reported[] {
  const whole = { ...note, broken: false, problems: [] }
  return checkNotes([whole], factsWith(facts, whole), (rule) => rule !== wrongDirectory && isWanted(rule)).map(
    ({ repair, ...rest }) => ({ ...rest, repair: repair && { ...repair, suggestion: true } }),
  )
}

/** The issue with its fix worked out. `textOf` gives its file with LF endings, and is called only when needed. */
export function withFix(
  { issue: found, repair, removal }: Reported,
  textOf: (file: string) => string | undefined,
): LintIssue {
  const issue = removal ? { ...found, removal: removal.title } : found
  if (!repair) return issue
  const { title, moveTo, suggestion } = repair
  const text = repair.edits && textOf(issue.file)
  const edits = text === undefined ? [] : (repair.edits?.(text) ?? [])
  if (!moveTo && edits.length === 0) return issue
  return { ...issue, fix: { title, edits, ...(moveTo && { moveTo }), ...(suggestion && { suggestion }) } }
}
