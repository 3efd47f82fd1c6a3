import { citationOf } from '../evidence/evidence'
import { setFields } from '../front-matter/edit'
import { writeNote, type Fields } from '../front-matter/serialize'
import { bodyHeadings, findSection } from '../notes/markdown'
import { readNote } from '../notes/read-note'
import { FIELD_NAMES } from '../notes/schema'
import { applySplices, lineEndingOf, toLf } from '../text/positions'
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
  let revised = setFields(text, fields, path)
  if (typeof fields.summary === 'string') {
    // A summary that was taken from the body may span its subsections.
    const { summary, has_explicit_summary } = readNote(path, text)
    revised = withSummary(revised, has_explicit_summary ? summary : '', fields.summary)
  }
  return withCurrentLinks(revised, readNote(path, revised))
}

/** Replaces the old summary where it opens the Summary section, and otherwise the text up to the next heading. */
function withSummary(text: string, old: string, summary: string): string {
  const headings = bodyHeadings(text)
  const start = findSection(text, 'Summary', headings)?.start
  if (start === undefined) return text
  const nextHeading = headings.find((heading) => heading.start > start)?.start
  const length = openingLength(text.slice(start), old) ?? text.slice(start, nextHeading).trimEnd().length
  const insert = `\n\n${toLf(summary)}`.replaceAll('\n', lineEndingOf(text))
  return applySplices(text, [{ start, end: start + length, insert }])
}

/** Where `opening` ends, if the text begins with its words as whole paragraphs, however they are wrapped. */
function openingLength(text: string, opening: string): number | undefined {
  const written = text.matchAll(/\S+/g)
  let end = 0
  for (const word of opening.match(/\S+/g) ?? []) {
    const next = written.next().value
    if (next?.[0] !== word) return undefined
    end = next.index + word.length
  }
  return end > 0 && /^[ \t]*\n[ \t]*\n|^\s*$/.test(toLf(text.slice(end))) ? end : undefined
}
