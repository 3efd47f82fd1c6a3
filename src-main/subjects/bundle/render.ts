import { withoutWrapperTags } from '../../base/text/tags'
import { renderPassages, type PassageContext } from '../rules/show-passages'
import { SECTIONS, type Block, type Candidate, type Excerpt, type Format, type Section } from './candidate'

const ABOUT = 'Notes recorded in this project. "pk show ID" gives one whole, and "pk search" finds others.'

const HEADINGS: Record<Section, string> = {
  project: 'Project',
  rules: 'Strong rules',
  task: 'Current work',
  practices: 'Practices and rules',
  rejected: 'Do not use',
  decisions: 'Decisions',
  notes: 'Other notes',
  sessions: 'Recent sessions',
  index: 'Index',
}

/** A block's text with nothing left that any format cannot carry. */
interface Fields {
  id: string
  type: string
  title: string
  labels: string[]
  recommendedFor: string
  shortened: boolean
  text: string
  evidence: string[]
  code: Excerpt[]
  passage?: PassageContext
}

interface Syntax {
  note(fields: Fields, section: Section): string
  section(name: Section, notes: string[]): string
  document(sections: string[]): string
}

/** Every line is quoted, so a note's headings, fences and comments end where the note does. */
const markdown: Syntax = {
  note({ id, title, labels, recommendedFor, shortened, text, evidence, code }, section) {
    const marks = [...labels, ...(shortened ? ['summary'] : [])].map((mark) => `[${mark}] `).join('')
    if (section === 'index') return withoutWrapperTags(`- ${marks}${unlabelled(id)}: ${title}\n`)
    const role = recommendedFor && `Recommended for ${recommendedFor}: `
    const cited = evidence.length ? `Evidence: ${evidence.join(', ')}\n\n` : ''
    const source = code.map(
      ({ path, symbol, line, text }) => `Code: ${path}#${symbol}, line ${line}\n\n${quoted(fenced(text))}`,
    )
    const heading = `### ${marks}${role}${unlabelled(title)} (${id})`
    return withoutWrapperTags(`${heading}\n\n${quoted(text)}${cited}${source.join('')}`)
  },
  section: (name, notes) => `## ${HEADINGS[name]}\n\n${notes.join('')}`,
  document: (sections) =>
    sections.length ? `# Project knowledge\n\n${ABOUT}\n\n${sections.join('').trimEnd()}\n` : '',
}

const xml: Syntax = {
  note({ id, type, title, labels, recommendedFor, shortened, text, evidence, code, passage }) {
    const values = {
      id,
      type,
      title,
      labels: labels.join(' '),
      'recommended-for': recommendedFor,
      form: shortened ? 'summary' : '',
      source: passage ? oneLine(`${passage.path}:${passage.line}`) : '',
    }
    const attributes = xmlAttributes(values)
    const lines = [
      passage?.leadIn && `<lead-in>${escapeXml(oneLine(passage.leadIn))}</lead-in>`,
      escapeXml(text),
      ...evidence.map((citation) => `<evidence>${escapeXml(citation)}</evidence>`),
      ...code.map(({ text, ...place }) => `<code${xmlAttributes(place)}>\n${escapeXml(text)}\n</code>`),
    ].filter(Boolean)
    return lines.length ? `<note${attributes}>\n${lines.join('\n')}\n</note>\n` : `<note${attributes}/>\n`
  },
  section: (name, notes) => `<section title="${HEADINGS[name]}">\n${notes.join('')}</section>\n`,
  document: (sections) =>
    sections.length
      ? `<project-knowledge>\n<about>${ABOUT}</about>\n${sections.join('')}</project-knowledge>\n`
      : '<project-knowledge/>\n',
}

const json: Syntax = {
  note: (fields) =>
    JSON.stringify(fields, (_, value: unknown) =>
      !value || (Array.isArray(value) && !value.length) ? undefined : value,
    ).replaceAll('<', '\\u003c'),
  section: (name, notes) => `{"title":"${HEADINGS[name]}","notes":[\n${notes.join(',\n')}\n]}`,
  document: (sections) =>
    sections.length
      ? `{"about":${JSON.stringify(ABOUT)},"sections":[\n${sections.join(',\n')}\n]}\n`
      : '{"sections":[]}\n',
}

const SYNTAXES: Record<Format, Syntax> = { md: markdown, xml, json }

/** Together, so that they share their headings. Apart they measure more, so a budget is never overrun. */
function markdownPassages(candidates: Candidate[]): string {
  const text = renderPassages(candidates.flatMap(({ passage, full }) => (passage ? { passage, summary: full } : [])))
  return text && `${text}\n\n`
}

export function renderBlock({ candidate, whole, cited, code = [] }: Block, format: Format): string {
  const { id, type, title, labels, section, practice, summary, full, evidence, passage } = candidate
  if (passage && format === 'md') return markdownPassages([candidate])
  const fields = {
    id: oneLine(id),
    type,
    title: oneLine(title),
    labels,
    recommendedFor: section === 'practices' ? oneLine(practice ?? '') : '',
    shortened: !whole && summary !== full,
    text: plainText(whole ? full : summary),
    evidence: cited ? evidence.map(oneLine) : [],
    code: code.map(({ path, symbol, line, text }) => ({
      path: oneLine(path),
      symbol: oneLine(symbol),
      line,
      text: printable(text).trimEnd(),
    })),
    passage,
  }
  return SYNTAXES[format].note(fields, section)
}

/** What a section costs before its first note. */
export function renderEmptySection(section: Section, format: Format): string {
  return SYNTAXES[format].section(section, [])
}

export function renderBundle(blocks: Block[], format: Format): string {
  const syntax = SYNTAXES[format]
  const sections = SECTIONS.flatMap((name) => {
    const own = blocks.filter(({ candidate }) => candidate.section === name)
    const shared = format === 'md' ? own.filter(({ candidate }) => candidate.passage) : []
    const notes = [
      ...own.filter((block) => !shared.includes(block)).map((block) => renderBlock(block, format)),
      markdownPassages(shared.map(({ candidate }) => candidate)),
    ].filter(Boolean)
    return notes.length ? syntax.section(name, notes) : []
  })
  return syntax.document(sections)
}

/** One kind of line break, and none of the characters that XML forbids or a terminal obeys. */
function printable(text: string): string {
  return text
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
}

function plainText(text: string): string {
  return printable(text).trim()
}

function oneLine(text: string): string {
  return plainText(text).replace(/\s+/g, ' ')
}

/** A title that starts with "[strong]" must not pass for a label. */
function unlabelled(text: string): string {
  return text.replace(/^\[/, '\\[')
}

function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}

function xmlAttributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => (value ? ` ${name}="${escapeXml(String(value)).replaceAll('"', '&quot;')}"` : ''))
    .join('')
}

function quoted(text: string): string {
  return text && `${text.replace(/^/gm, '> ').replace(/^> $/gm, '>')}\n\n`
}

function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}\n${code}\n${fence}`
}
