import type { Problem } from '../base/problem'
import { positionsIn, toLf } from '../base/text/positions'
import { findAddresses } from './authoring/moved-links'
import { evidencePaths, withoutLocation } from './evidence/evidence'
import { readFrontMatter } from './front-matter/read'
import { placeOf, stemOf, teamTypeAt } from './layout'
import { findLinks, findSection, readMarkdown, type WrittenHeading } from './markdown'
import { withDefaults, type Note, type NoteLink } from './note'
import { readFields } from './read-fields'
import { readOwnFields } from './team/own-fields'

const RELATIVE = /^(?:\.\.?\/)+/

/** Where a note is: from the project root, and from the vault. */
export type NotePlace = Pick<Note, 'path' | 'source_path'>

export function notePlace(path: string): NotePlace {
  return { path, source_path: path.slice(path.indexOf('/') + 1) }
}

/** Reads any text as a note. What is wrong with it is in `problems`; this never throws. */
export function readNote(path: string, text: string): Note {
  const place = notePlace(path)
  const locate = positionsIn(text)
  const { block, entries, error } = readFrontMatter(text)
  const { fields, lines, problems } = readFields(text, entries, locate, teamTypeAt(place.source_path))
  const { own, lines: ownLines } = readOwnFields(text, entries, (span) => locate(span).line)

  const bodyStart = block?.bodyStart ?? 0
  const body = text.slice(bodyStart)
  const { prose, headings, wikiLinks } = readMarkdown(body)
  const inBody = ({ start, end }: { start: number; end: number }): ReturnType<typeof locate> =>
    locate({ start: bodyStart + start, end: bodyStart + end })

  const missing = (['id', 'type'] as const).filter((name) => !fields[name])
  let fatal: Problem | undefined
  if (error) {
    const { line, column } = locate({ start: error.offset, end: error.offset })
    fatal = { code: error.code, severity: 'error', message: error.message, line, column }
  } else if (!block) {
    const message = text.trim() ? 'The file has no front matter, so it is not a note yet.' : 'The file is empty.'
    fatal = { code: 'missing-front-matter', severity: 'warning', message, line: 1 }
  } else if (missing.length) {
    const message = `The front matter needs ${missing.map((name) => `"${name}"`).join(' and ')}.`
    const badType = problems.find(({ line }) => line === lines.type)
    fatal = badType ?? { code: 'missing-field', severity: 'error', message, line: lines[missing[0] ?? ''] ?? 1 }
  }

  const cited = new Set(evidencePaths(fields.source_evidence ?? []).map(withoutLocation))
  const fileLinks = findAddresses(prose)
    .filter(({ target }) => RELATIVE.test(target) && !/\.md$/i.test(target) && !cited.has(target.replace(RELATIVE, '')))
    .map(({ target, ...span }): NoteLink => ({ kind: 'markdown', target, ...inBody(span) }))

  const byFolder = placeOf(place.source_path)
  const id = fields.id?.trim().normalize('NFC') ?? stemOf(path)
  return withDefaults({
    maturity: byFolder.maturity,
    ...fields,
    ...place,
    id,
    type: fields.type ?? byFolder.type ?? 'practice',
    title: fields.title ?? (fatal ? (headings[0]?.text ?? id) : ''),
    summary: fields.summary?.trim() ? fields.summary : summaryOf(body, headings),
    has_explicit_summary: !!fields.summary?.trim(),
    body: toLf(body).trim(),
    broken: !!fatal,
    links: findLinks(prose, wikiLinks).map(({ kind, target, heading, ...span }) => ({
      kind,
      target: target.normalize('NFC'),
      ...(heading && { heading }),
      ...inBody(span),
    })),
    ...(fileLinks.length > 0 && { file_links: fileLinks }),
    headings: headings.map((heading) => ({ level: heading.level, text: heading.text, line: inBody(heading).line })),
    ...(Object.keys(own).length > 0 && { own }),
    lines: Object.assign(lines, ownLines),
    problems: fatal ? [fatal, ...(error ? [] : problems.filter((problem) => problem !== fatal))] : problems,
  })
}

/** Stands for a file whose bytes could not be read as a note. */
export function unreadableNote(path: string, problem: Problem, searchableText = ''): Note {
  const place = notePlace(path)
  const { type = 'practice', maturity } = placeOf(place.source_path)
  const id = stemOf(path)
  return withDefaults({
    ...place,
    id,
    title: id,
    type,
    maturity,
    body: searchableText,
    broken: true,
    problems: [problem],
  })
}

function summaryOf(body: string, headings: WrittenHeading[]): string {
  const linesOf = (text: string): string[] =>
    toLf(text)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
  const section = findSection(body, 'Summary', headings)
  const stated = section ? linesOf(body.slice(section.start, section.end)).join(' ') : ''
  return stated || (linesOf(body).find((line) => !line.startsWith('#') && !line.startsWith('- ')) ?? '')
}
