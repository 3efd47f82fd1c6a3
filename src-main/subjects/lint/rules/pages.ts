import { idProblem } from '../../../notes/ids'
import { isBuiltInType, notePath, schemaPath } from '../../../notes/layout'
import { findSection } from '../../../notes/markdown'
import type { Note } from '../../../notes/note'
import { neighbourIds } from '../../../notes/vault/edges'
import { settingFields } from '../repairs'
import { isGuidance, isImported, isLive, isLiveAndStable, when, type LintRule, type Repair } from '../rule'
import { editBetween } from '../text-edits'

const MIN_BODY_LENGTH = 40
const MAX_BODY_LENGTH = 12_000
const SUMMARY_HEADING = /^(?:summary|摘要|概要|кратко|резюме)$/i
const REASON_HEADING = /^(?:decision|rationale|reason|why|决策|理由|原因|решение|обоснование|почему)$/i

const hasHeading = (note: Note, name: RegExp): boolean => note.headings.some(({ text }) => name.test(text))
const isSettledOption = (note: Note): boolean => note.type === 'option' && isLiveAndStable(note)

export const badId: LintRule = {
  code: 'wiki-bad-id',
  severity: 'error',
  check: (note) => {
    const problem = idProblem(note.id)
    return when(!!problem, note, 'id', `The id cannot be a file name everywhere: ${problem ?? ''}.`)
  },
}

export const wrongDirectory: LintRule = {
  code: 'wiki-wrong-directory',
  severity: 'error',
  repairs: true,
  check: (note, facts) => {
    const folder = notePath(note.type, '', note.maturity).replace(/\.md$/, '')
    if (note.source_path.toLowerCase().startsWith(folder)) return []
    const moveTo = note.path.slice(0, -note.source_path.length) + folder + note.path.replace(/.*\//s, '')
    const repair = facts.exists(moveTo) ? undefined : { title: `Move to ${folder}`, moveTo }
    const message = `This ${note.maturity} ${note.type} belongs in "${folder}".`
    return when(true, note, 'type', message, { repair })
  },
}

export const typeWithoutSchema: LintRule = {
  code: 'schema-missing',
  severity: 'error',
  check: (note, { vault }) =>
    isBuiltInType(note.type) || vault.schemaOf(note.type)
      ? []
      : when(true, note, 'type', `There is no type "${note.type}". Change it, or add ${schemaPath(note.type)}.`),
}

export const badTitle: LintRule = {
  code: 'wiki-bad-title',
  severity: 'warning',
  repairs: true,
  check: (note) => {
    if (note.title.trim()) return []
    const [first] = note.headings
    // A title that was written and could not be read is for a person to mend.
    const isUnread = note.problems.some(({ message }) => message.startsWith('"title"'))
    const title = first?.level === 1 && !isUnread ? first.text : undefined
    const repair = title ? settingFields('Use the first heading as the title', { title }) : undefined
    return when(true, note, 'title', 'The note has no "title".', { repair })
  },
}

export const missingSummary: LintRule = {
  code: 'wiki-missing-summary',
  severity: 'warning',
  repairs: true,
  check: (note) => {
    if (!isGuidance(note) || note.maturity !== 'stable' || note.has_explicit_summary) return []
    const section = findSection(note.body, 'Summary')
    const isStated = section && note.body.slice(section.start, section.end).trim() !== ''
    const isUnread = note.problems.some(({ message }) => message.startsWith('"summary"'))
    const repair =
      isStated && !isUnread
        ? settingFields('Copy the Summary section to "summary"', { summary: note.summary })
        : undefined
    return when(true, note, 'summary', 'The front matter has no "summary", which agents read first.', { repair })
  },
}

export const missingSummarySection: LintRule = {
  code: 'wiki-missing-required-section',
  severity: 'warning',
  repairs: true,
  check: (note) =>
    when(isGuidance(note) && !hasHeading(note, SUMMARY_HEADING), note, 'id', 'The body has no "Summary" heading.', {
      repair: note.has_explicit_summary ? addingSummarySection(note) : undefined,
    }),
}

/** Before the first section, or else at the end, so that no text comes to stand under the new heading. */
function addingSummarySection({ summary, headings }: Note): Repair {
  const section = `## Summary\n\n${summary.trim()}\n`
  const line = headings.find(({ level }) => level === 2)?.line
  return {
    title: 'Add a Summary section',
    edits: (text) => {
      if (line) return [{ from: { line, column: 1 }, to: { line, column: 1 }, insert: `${section}\n` }]
      const gap = text.endsWith('\n\n') ? '' : text.endsWith('\n') ? '\n' : '\n\n'
      return [editBetween(text, text + gap + section)]
    },
  }
}

export const emptyBody: LintRule = {
  code: 'empty-body',
  severity: 'warning',
  check: (note) => when(isLive(note) && note.body === '', note, 'id', 'Nothing is written below the front matter.'),
}

export const thinPage: LintRule = {
  code: 'wiki-thin-page',
  severity: 'warning',
  check: (note) =>
    when(
      isLive(note) && note.body !== '' && note.body.length < MIN_BODY_LENGTH,
      note,
      'id',
      `The body is shorter than ${MIN_BODY_LENGTH} characters. Say what to do, and why.`,
    ),
}

export const oversizedPage: LintRule = {
  code: 'wiki-oversized-page',
  severity: 'info',
  check: (note) =>
    when(
      note.body.length > MAX_BODY_LENGTH,
      note,
      'id',
      `The body is longer than ${MAX_BODY_LENGTH} characters. Split it.`,
    ),
}

export const orphan: LintRule = {
  code: 'wiki-orphan-node',
  severity: 'warning',
  check: (note, { vault }) =>
    when(
      isLive(note) &&
        isGuidance(note) &&
        !isImported(note) &&
        !note.remembered_by &&
        note.session_refs.length + note.source_evidence.length === 0 &&
        neighbourIds(vault, note).length === 0,
      note,
      'id',
      'Nothing ties this note to the project: no relation, session or evidence.',
    ),
}

export const noKeywords: LintRule = {
  code: 'wiki-no-preflight-surface',
  severity: 'warning',
  check: (note) =>
    when(
      isLive(note) && isGuidance(note) && note.keywords.length === 0,
      note,
      'keywords',
      'It has no "keywords". Add the words that a task would use.',
    ),
}

export const noSessionRef: LintRule = {
  code: 'wiki-missing-session-ref',
  severity: 'info',
  check: (note, facts) =>
    when(
      isSettledOption(note) && note.session_refs.length === 0 && !isImported(note) && !facts.isStarter(note),
      note,
      'session_refs',
      '"session_refs" names no session that this option came from.',
    ),
}

export const noDecisionReason: LintRule = {
  code: 'wiki-missing-decision-reason',
  severity: 'info',
  check: (note) =>
    when(
      isSettledOption(note) && !hasHeading(note, REASON_HEADING),
      note,
      'id',
      'The body gives no reason under a Decision, Rationale, Reason or Why heading.',
    ),
}
