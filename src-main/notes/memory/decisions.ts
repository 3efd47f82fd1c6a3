import type { Problem } from '../../base/problem'
import { shortHash } from '../../base/text/hash'
import { readDatedEntries, splitDatedTitle, uniqueIds, type DatedEntry } from './dated-entries'
import { unescapeInline } from './escapes'
import { isPlaceholder, valueOf } from './fields'
import { inLineOrder, warning } from './outline'
import { DECISION_FIELDS, foldName, matcher } from './vocabulary'

type DecisionKey = keyof typeof DECISION_FIELDS

export interface Decision extends DatedEntry<DecisionKey> {
  id: string
  /** A repeated field keeps all its values, as paragraphs. `fields` has them apart. */
  decision: string | null
  alternatives: string | null
  consequences: string | null
  /** Ids of the decisions this one retires. A cited id is kept even if it is not in this file. */
  supersedes: string[]
}

type ByDate = Map<string, { decision: Decision; folded: string }[]>

const DECISION_ID = /decision-(?:\d{4}-\d\d-\d\d|undated)-[0-9a-f]+(?:-\d+)?/g
const keyOf = matcher(DECISION_FIELDS)

export function decisionId(date: string, title: string): string {
  return `decision-${date || 'undated'}-${shortHash(title.normalize('NFC').replace(/\s+/g, ' ').trim())}`
}

export function readDecisions(text: string): { decisions: Decision[]; problems: Problem[] } {
  const { found, problems } = readDatedEntries(text, keyOf)
  const unique = uniqueIds()
  const decisions = found.map(({ entry }): Decision => ({
    ...entry,
    title: unescapeInline(entry.title),
    id: unique(decisionId(entry.date, unescapeInline(entry.title))),
    decision: valueOf(entry.fields, 'decision'),
    alternatives: valueOf(entry.fields, 'alternatives'),
    consequences: valueOf(entry.fields, 'consequences'),
    supersedes: [],
  }))
  const titled = decisions.map((decision) => ({ decision, folded: foldName(decision.title) }))
  const byDate = Map.groupBy(titled, ({ decision }) => decision.date)
  for (const decision of decisions) {
    if (!decision.decision) {
      problems.push(warning('memory-missing-field', decision.line, `"${decision.title}" has no "Decision".`))
    }
    decision.supersedes = readSupersedes(decision, byDate, problems)
  }
  return { decisions, problems: inLineOrder(problems) }
}

function readSupersedes(decision: Decision, byDate: ByDate, problems: Problem[]): string[] {
  const ids = new Set<string>()
  for (const { value, line } of decision.fields.filter(({ key }) => key === 'supersedes')) {
    // A wrapped line continues a reference; a nested bullet, or a semicolon before a date, starts another.
    for (const reference of value.split(/(?:^|\n) *[-*+] |[;；] ?(?=\d{4})/).filter((part) => !isPlaceholder(part))) {
      const cited = reference.match(DECISION_ID) ?? findByDateAndTitle(reference, decision, byDate)
      for (const id of cited) if (id !== decision.id) ids.add(id)
      if (cited.length > 0) continue
      const message = `"${reference.trim()}" does not name one decision. Give its id, or its date and title.`
      problems.push(warning('memory-unknown-decision', line, message))
    }
  }
  return [...ids]
}

function findByDateAndTitle(reference: string, citing: Decision, byDate: ByDate): string[] {
  const cited = splitDatedTitle(reference.trim().replace(/^[`"«“]?(?:DECISIONS\.md[`\s—–:,-]*)?/i, ''))
  if (!cited || !('date' in cited.reading)) return []
  const title = foldName(cited.title)
  const sameDay = (byDate.get(cited.reading.date) ?? []).filter(({ decision }) => decision !== citing)
  const exact = sameDay.filter(({ folded }) => folded === title)
  // People shorten a title, or add a remark after it.
  const matches = exact.length
    ? exact
    : sameDay.filter(({ folded }) => folded.startsWith(title) || title.startsWith(folded))
  return matches.length === 1 ? matches.map(({ decision }) => decision.id) : []
}
