import { citationOf } from '../evidence/evidence'
import { setFields } from '../front-matter/edit'
import { writeNote, type Fields } from '../front-matter/serialize'
import { findSection } from '../notes/markdown'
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
  const section = typeof fields.summary === 'string' ? findSection(revised, 'Summary') : undefined
  if (section && typeof fields.summary === 'string') {
    const eol = lineEndingOf(text)
    const written = revised.slice(section.start, section.end)
    const end = section.start + written.trimEnd().length
    revised = applySplices(revised, [
      { start: section.start, end, insert: eol + eol + toLf(fields.summary).replaceAll('\n', eol) },
    ])
  }
  return withCurrentLinks(revised, readNote(path, revised))
}
