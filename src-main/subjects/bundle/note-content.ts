import { applySplices, toLf, type Splice } from '../../base/text/positions'
import { citationOf } from '../../notes/evidence/evidence'
import { findHeadings, findSection } from '../../notes/markdown'
import type { Note } from '../../notes/note'
import { labelsOf, type Label } from '../../notes/vault/labels'
import { isRejectedByPerson } from '../../notes/vault/rejection'
import type { Content, Subject } from './candidate'

export function noteSubject(note: Note): Subject {
  return { id: note.id, type: note.type, title: note.title || note.id, labels: labelsOf(note) }
}

export function noteContent(note: Note): Content {
  if (isRejectedByPerson(note)) {
    // Its own text argues for it, often as an order, which is the opposite of what the agent must hear.
    const why = note.rejected_reason ? `Rejected: ${note.rejected_reason}` : ''
    return { ...noteSubject(note), summary: why, full: why, evidence: [] }
  }
  const summary = note.summary.trim()
  const evidence = note.source_evidence.map(citationOf)
  const body = withoutScaffolding(toLf(note.body), note.title, evidence)
  const risk = note.risk_if_misapplied && `Risk if misapplied: ${note.risk_if_misapplied}`
  const repeatsSummary = body !== '' && (!note.has_explicit_summary || body.includes(summary))
  const full = [!repeatsSummary && summary, body, risk].filter(Boolean).join('\n\n')
  return { ...noteSubject(note), summary, full, evidence }
}

/** Says it in words too, since a bare label would not tell an agent what to doubt. */
export function asDrifted<T extends Content>(content: T, citations: string[]): T {
  const warning = `Changed since this note was verified, so check it against the code: ${citations.join(', ')}`
  return withWarning(content, 'drifted', warning)
}

export function withWarning<T extends Content>(content: T, label: Label, warning: string): T {
  const warned = (text: string): string => [text, warning].filter(Boolean).join('\n\n')
  return {
    ...content,
    labels: [...content.labels, label],
    summary: warned(content.summary),
    full: warned(content.full),
  }
}

const LINK_OR_LABEL = /^(?:\s*[-*] \[\[[^\]]+\]\]|\s+- \[.*\]\(\.\.\/.*\)|[-*] [A-Z]\w+(?: [A-Z]\w+)?)?$/

/** Leaves out what the bundle says already: the title, the word "Summary", and lists of only links or only citations. */
function withoutScaffolding(body: string, title: string, evidence: string[]): string {
  const headings = findHeadings(body)
  const cuts: Splice[] = headings
    .slice(0, 2)
    .filter(({ text }) => text === title || text.toLowerCase() === 'summary')
    .map(({ start, end }) => ({ start, end, insert: '' }))
  const cutIfOnly = (name: string, isRepeat: (line: string) => boolean): void => {
    const heading = headings.find(({ text }) => text === name && text !== title)
    const section = heading && findSection(body, name, headings.slice(headings.indexOf(heading)))
    if (section && body.slice(section.start, section.end).split('\n').every(isRepeat)) {
      cuts.push({ start: heading.start, end: section.end, insert: '' })
    }
  }
  cutIfOnly('Evidence', (line) => line === '' || evidence.some((citation) => line === `- \`${citation}\``))
  cutIfOnly('Links', (line) => LINK_OR_LABEL.test(line))
  return applySplices(body, cuts).trim()
}
