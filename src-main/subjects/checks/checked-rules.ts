import type { PathTest } from '../../base/globs'
import { oneLine, withoutMark } from '../../base/text/excerpt'
import { issueIn, type LintIssue } from '../../notes/issue'
import { findSection } from '../../notes/markdown'
import { withDefaults, type Note } from '../../notes/note'
import type { Check } from '../../notes/schema'
import { isRetired } from '../../notes/vault/ranking'
import type { Project } from '../../project/project'
import { outdatedBy } from '../rules/source-changes'
import { placeOf, rulebookOf, type Passage } from '../rules/rulebook'
import { asRule } from '../rules/show-passages'
import { isEnforced } from '../rules/triggers'
import type { Fault } from './compile'
import { filesCoveredBy } from './held-rule'
import { problemOf, severityOf } from './prepare'
import type { Match, Violation } from './report'

/** A note or a passage, as far as holding to it goes. */
export interface CheckedRule {
  id: string
  title: string
  /** A note's summary, or a passage's text. */
  reason: string
  /** A note's section of that name. */
  why?: string
  /** Where it is written. */
  place: string
  passage?: Passage
  isStrong: boolean
  isStable: boolean
  /** No person has approved it yet. */
  isUnreviewed: boolean
  checks: Check[]
  /** Its `commands` triggers. */
  commands: string[]
  /** The folders in which a command concerns it. */
  scope: string[]
  /** Whether its checks may look at a file, before their own `paths` have their say. */
  covers: PathTest
  issueOf(checkIndex: number, fault: Fault): LintIssue
}

const NOTES = `SELECT data FROM documents WHERE kind = 'note' AND type = 'rule' AND (data -> '$.lines.checks' IS NOT NULL
  OR data ->> 'broken' OR (data ->> 'priority' = 'strong' AND data -> '$.applies_when.commands' IS NOT NULL)) ORDER BY path`

/**
 * The rules in force that have checks, or are strong and name commands. A stable one that cannot be read is an issue,
 * or a typo would turn its checks off in silence.
 */
export async function checkedRules(project: Project): Promise<{ rules: CheckedRule[]; issues: LintIssue[] }> {
  const isOutdated = outdatedBy(project, await rulebookOf(project))
  const notes = project.index
    .rows<[string]>(NOTES)
    .map(([data]) => withDefaults(JSON.parse(data) as Partial<Note>))
    .filter((note) => !isRetired(note) && !isOutdated(note))
  const issues = notes
    .filter(({ maturity }) => maturity === 'stable')
    .flatMap((note) =>
      note.problems
        .filter(({ code, severity }) => severity === 'error' && (note.broken || code === 'check-invalid'))
        .map((problem) => issueIn(note, problem)),
    )
  const own = notes.filter((note) => project.vault.node(note.id)?.path === note.path).map(ruleOfNote)
  const rules = [...own, ...(await passageRules(project))]
  return {
    rules: rules.filter((rule) => rule.checks.length > 0 || (rule.isStrong && rule.commands.length > 0)),
    issues,
  }
}

export async function passageRules(project: Project): Promise<CheckedRule[]> {
  return (await rulebookOf(project)).passages.filter(({ curation }) => isEnforced(curation)).map(ruleOfPassage)
}

function whyOf({ body }: Note): string | undefined {
  const section = /why/i.test(body) ? findSection(body, 'Why') : undefined
  return section && body.slice(section.start, section.end).trim()
}

export function ruleOfNote(note: Note): CheckedRule {
  const title = note.title || note.id
  const isStable = note.maturity === 'stable'
  return {
    id: note.id,
    title,
    reason: note.summary.trim() || title,
    why: whyOf(note),
    place: note.path,
    isStrong: note.priority === 'strong',
    isStable,
    // A stable note that says nothing of a review was written by hand.
    isUnreviewed: note.review_status === 'pending' && (!isStable || 'review_status' in note.lines),
    checks: note.checks,
    commands: note.applies_when.commands ?? [],
    scope: note.command_scope.length > 0 ? note.command_scope : note.applies_when.path_prefixes,
    covers: () => true,
    issueOf: (index, fault) => issueIn(note, problemOf(note, index, fault)),
  }
}

export function ruleOfPassage(passage: Passage): CheckedRule {
  const { id, scope, curation, path: file, line } = passage
  return {
    id,
    title: asRule(passage).title,
    reason: oneLine(withoutMark(passage.text)),
    place: placeOf(passage),
    passage,
    isStrong: curation.strong,
    isStable: true,
    isUnreviewed: false,
    checks: curation.checks,
    commands: curation.commands,
    scope,
    covers: filesCoveredBy(passage),
    issueOf(index, fault) {
      const message = `Check ${index + 1} of this passage: ${fault.message}`
      return { code: fault.code, severity: severityOf(fault), message, file, line, node_id: id, node_type: 'rule' }
    },
  }
}

export function violationOf({ id, title, reason, isStrong }: CheckedRule, check: Check, match: Match): Violation {
  const severity = isStrong ? 'error' : 'warning'
  return { node_id: id, ...match, message: check.message ?? reason, title, reason, severity }
}
