import { oneLine, withoutMark } from '../../base/text/excerpt'
import type { Note } from '../../notes/note'
import { isRetired, isVouchedFor } from '../../notes/vault/ranking'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { triggersOfNote } from '../rules/note-triggers'
import { offeredPassages } from '../rules/offered'
import { idOf, type Rule } from '../rules/rule'
import { citedFiles, scopeOfRule, termsOfRule, type RuleTerms } from '../rules/rule-terms'
import { rulebookOf } from '../rules/rulebook'
import { hasTriggers, isCurated } from '../rules/triggers'
import { report, type Report, type RuleReport } from './report'
import type { Suggestion } from './suggestions'

export interface ListedRule {
  id: string
  /** A note's type. Null for a passage. */
  type: string | null
  /** A note's title, or a passage's words on one line. */
  title: string
  /** A note's summary, or a passage's Markdown. */
  text: string
  /** A passage's headings and lead-in. */
  above: string[]
  path: string
  line: number | null
  scope: string[]
  terms: RuleTerms
  /** Editing one of these files brings a note too. */
  cites: string[]
  /** `skipped` is no rule, or only leads into the next ones. `untriggered` is what `pk curate` would ask about. */
  standing: 'triggered' | 'untriggered' | 'skipped'
  approved: boolean
  /** Null for one that `pk report` does not track. */
  figures: RuleReport | null
  suggestion: Suggestion | null
}

export interface RuleList extends Pick<Report, 'sessions' | 'tokens' | 'warnings'> {
  rules: ListedRule[]
}

/** The rules, the passages as they are written, and then the other notes that have triggers or are among `alsoIds`. */
export async function listedRules(
  project: Project,
  alsoIds: { has(id: string): boolean } = new Set(),
): Promise<Rule[]> {
  const isListed = (note: Note): boolean => note.type === 'rule' || isTriggered(note) || alsoIds.has(note.id)
  const notes = project.vault.nodes().filter((note) => !isRetired(note) && isListed(note))
  const asRule = (note: Note): Rule => ({ kind: 'note', note })
  return [
    ...notes.filter(({ type }) => type === 'rule').map(asRule),
    ...(await rulebookOf(project)).passages.map((passage): Rule => ({ kind: 'passage', passage })),
    ...notes.filter(({ type }) => type !== 'rule').map(asRule),
  ]
}

/** Nearly every note has keywords, and they do not say when it matters. */
function isTriggered(note: Note): boolean {
  return hasTriggers({ ...triggersOfNote(note), keywords: [] })
}

export async function ruleList(context: Context): Promise<RuleList> {
  const { project } = context
  const { rules: reported, suggestions, sessions, tokens, warnings } = await report(context, {})
  const figures = new Map(reported.map((row) => [row.id, row]))
  const suggested = new Map(suggestions.map((one) => [one.id, one]))
  const offered = new Set(offeredPassages(await rulebookOf(project)).map(({ id }) => id))
  const rules = (await listedRules(project, figures)).map((rule): ListedRule => {
    const id = idOf(rule)
    const common = {
      id,
      terms: termsOfRule(rule),
      scope: scopeOfRule(rule),
      figures: figures.get(id) ?? null,
      suggestion: suggested.get(id) ?? null,
    }
    if (rule.kind === 'note') {
      const { note } = rule
      const words = { title: note.title || id, text: note.summary, above: [], path: note.path, line: null }
      const standing = isTriggered(note) ? 'triggered' : 'untriggered'
      return { ...common, ...words, type: note.type, cites: citedFiles(note), standing, approved: isVouchedFor(note) }
    }
    const { text, headings, leadIn, path, line, curation } = rule.passage
    const title = oneLine(withoutMark(text)).replaceAll('**', '')
    const words = { title, text, above: [...headings, leadIn].filter(Boolean), path, line }
    const standing = !offered.has(id) ? 'skipped' : isCurated(curation) ? 'triggered' : 'untriggered'
    return { ...common, ...words, type: null, cites: [], standing, approved: true }
  })
  return { rules, sessions, tokens, warnings }
}
