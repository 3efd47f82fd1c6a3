import { applySplices, lineEndingOf, toLf, type Span } from '../../base/text/positions'
import { citationOf } from '../evidence/evidence'
import { setFields, writtenFields } from '../front-matter/edit'
import { writeNote, type Fields } from '../front-matter/serialize'
import { bareId } from '../ids'
import { bodyHeadings, findSection, firstParagraph } from '../markdown'
import type { Note } from '../note'
import { readNote } from '../read-note'
import { ID_FIELDS } from '../references'
import { FIELD_NAMES } from '../schema'
import { linkLines, withCurrentLinks } from './links-section'

/** Headings and their Markdown. An empty one is left out. */
export type Sections = [heading: string, markdown: string | null | undefined][]

export function writeSections(sections: Sections): string {
  return sections
    .flatMap(([heading, markdown]) => (markdown?.trim() ? `## ${heading}\n\n${markdown.trim()}` : []))
    .join('\n\n')
}

/** In the schema's order, then any others. */
function ordered(fields: Fields): Fields {
  return { ...Object.fromEntries(FIELD_NAMES.map((name) => [name, undefined])), ...fields }
}

/** The text of a new node at `path`: its Summary, then `body`, then Evidence and Links from its fields. */
export function composeNode(path: string, fields: Fields, body = ''): string {
  const note = readNote(path, writeNote(fields, ''))
  const lacks = (heading: string): boolean => !findSection(body, heading)
  const opening = writeSections([['Summary', lacks('Summary') ? note.summary : null]])
  const closing = writeSections([
    [
      'Evidence',
      lacks('Evidence') ? note.source_evidence.map((entry) => `- \`${citationOf(entry)}\``).join('\n') : null,
    ],
    ['Links', lacks('Links') ? linkLines(note).join('\n') : null],
  ])
  return writeNote(ordered(fields), [opening, toLf(body).trim(), closing].filter(Boolean).join('\n\n'))
}

/** Sets fields of the node that will stand at `path`, and keeps its Summary and Links sections in step with them. */
export function reviseNode(path: string, text: string, fields: Fields): string {
  const before = readNote(path, text)
  let revised = setFields(text, withIdsAsWritten(text, fields), path)
  if (typeof fields.summary === 'string') revised = withSummary(revised, before, fields.summary)
  return withCurrentLinks(revised, readNote(path, revised), [before])
}

/** An id that stays in a list keeps its spelling, such as `[[api|the client]]`. */
function withIdsAsWritten(text: string, fields: Fields): Fields {
  const written = writtenFields(text)
  const spelled = { ...fields }
  for (const field of ID_FIELDS) {
    const [ids, items] = [fields[field], [written[field]].flat()]
    if (!Array.isArray(ids)) continue
    const isLinkTo = (item: unknown, id: unknown): boolean => typeof item === 'string' && bareId(item) === id
    spelled[field] = ids.map((id) => items.find((item) => isLinkTo(item, id)) ?? id)
  }
  return spelled
}

/** Replaces the old summary where it opens the Summary section, and otherwise the section's first paragraph. */
export function withSummary(text: string, before: Note, summary: string): string {
  const section = findSection(text, 'Summary', bodyHeadings(text))
  if (!section || summary === before.summary) return text
  const stated = text.slice(section.start, section.end)
  // A summary that was taken from the body spans the whole section, code and subsections included.
  const old = (before.has_explicit_summary ? openingWords(stated, before.summary) : undefined) ?? firstParagraph(stated)
  const gap = /^[ \t]*\n[ \t]*\n|^\s*$/.test(toLf(stated)) ? '' : '\n'
  const insert = (old ? toLf(summary) : `\n\n${toLf(summary)}${gap}`).replaceAll('\n', lineEndingOf(text))
  const { start, end } = old ?? { start: 0, end: 0 }
  return applySplices(text, [{ start: section.start + start, end: section.start + end, insert }])
}

/** Where the text begins with these words as whole lines or sentences, however they are wrapped. */
function openingWords(text: string, words: string): Span | undefined {
  const blanks = /\s*/y
  let end = 0
  for (const word of words.match(/\S+/g) ?? []) {
    blanks.lastIndex = end
    end += blanks.exec(text)?.[0].length ?? 0
    if (!text.startsWith(word, end)) return undefined
    end += word.length
  }
  const rest = text.slice(end)
  const isWhole = /^[ \t]*(?:[\r\n]|$)/.test(rest) || /^(?:[.!?]\s|[。！？])/.test(text.slice(end - 1))
  return end > 0 && isWhole ? { start: text.length - text.trimStart().length, end } : undefined
}
