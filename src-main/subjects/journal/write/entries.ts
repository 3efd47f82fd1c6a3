import { PkError } from '../../../base/errors'
import { excerpt, oneLine } from '../../../base/text/excerpt'
import { decisionId, type Decision } from '../../../notes/memory/decisions'
import { escapeInline } from '../../../notes/memory/escapes'
import type { JournalKey } from '../../../notes/memory/journal'
import { writeFingerprints } from '../../../notes/memory/precedence'
import type { NewDecision, NewEntry } from '../../../notes/memory/update'
import {
  DECISION_FIELDS,
  foldName,
  JOURNAL_FIELDS,
  NOTHING,
  RECOVERED_TITLE,
  UNTITLED,
} from '../../../notes/memory/vocabulary'
import { bullet } from './blocks'
import type { Language } from './language'

type Known = Pick<Decision, 'id' | 'date' | 'title' | 'decision'>

const TITLE_LENGTH = 80

function heading(date: string, title: string): string {
  return `## ${date} — ${escapeInline(oneLine(title))}`
}

export function writeEntry(entry: NewEntry, date: string, language: Language): string {
  const fallback = entry.recovered ? RECOVERED_TITLE[language][0] : excerpt(oneLine(entry.request ?? ''), TITLE_LENGTH)
  const marks = [
    `session ${entry.sessionId}`,
    entry.recovered && 'recovered',
    entry.inputHash && `input ${entry.inputHash}`,
    entry.setting && `set ${entry.setting.at} ${writeFingerprints(entry.setting.values)}`,
  ]
  const fields = (Object.keys(JOURNAL_FIELDS) as JournalKey[]).map((key) =>
    bullet(JOURNAL_FIELDS[key][language][0], entry[key]?.trim() || NOTHING[language][0]),
  )
  return [
    heading(date, entry.title?.trim() || fallback || UNTITLED[language][0]),
    marks.flatMap((mark) => (mark ? `<!-- pk:${mark} -->` : [])).join(' '),
    fields.join('\n'),
  ].join('\n\n')
}

/** Leaves out a decision that is there already. One can supersede any of `existing`, or one before it in the list. */
export function writeDecisions(
  decisions: NewDecision[],
  existing: Known[],
  date: string,
  language: Language,
): { text: string; ids: string[] } {
  const known = [...existing]
  const blocks: string[] = []
  for (const [index, given] of decisions.entries()) {
    const decision = given.decision.trim()
    const wanted = oneLine(given.title)
    const references = [given.supersedes ?? []].flat().filter((reference) => reference.trim())
    const isRepeat = (other: Known): boolean =>
      other.date === date &&
      [other.title, other.title.replace(/ \(\d+\)$/, '')].includes(wanted) &&
      other.decision === decision
    if (references.length === 0 && known.some(isRepeat)) continue
    const retired = references.map((reference) => findDecision(known, reference, `decisions[${index}].supersedes`))
    // The id comes from the date and title, and must be the same in a pending file as in the log.
    let title = wanted
    for (let n = 2; known.some(({ id }) => id === decisionId(date, title)); n++) title = `${wanted} (${n})`
    const values = [
      ['decision', decision],
      ['alternatives', given.alternatives],
      ['consequences', given.consequences],
      ...retired.map((old) => ['supersedes', citation(old)] as const),
    ] as const
    const fields = values.flatMap(([key, value]) =>
      value?.trim() ? bullet(DECISION_FIELDS[key][language][0], value) : [],
    )
    blocks.push(`${heading(date, title)}\n\n${fields.join('\n')}`)
    known.push({ id: decisionId(date, title), date, title, decision })
  }
  return { text: blocks.join('\n\n'), ids: known.slice(existing.length).map(({ id }) => id) }
}

/** The title is for people, and must not read as a second reference. */
function citation({ id, date, title }: Known): string {
  return `${date} — ${title.replace(/[;；]/g, ',').replaceAll('decision-', 'decision ')} (${id})`
}

function findDecision(known: Known[], reference: string, field: string): Known {
  const names = ({ id, date, title }: Known): string[] => [id, title, `${date} ${title}`].map(foldName)
  const [found, other] = known.filter((decision) => names(decision).includes(foldName(reference)))
  if (found && !other) return found
  const cause = found ? `could be ${found.id} or ${other?.id ?? ''}` : 'names no decision'
  throw new PkError('invalid-input', `${field}: "${reference}" ${cause}. Give its id, or its date and title.`)
}
