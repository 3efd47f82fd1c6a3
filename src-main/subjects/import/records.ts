import { stemOf } from '../../notes/layout'
import { hashOfFile, type Block } from '../instructions/blocks'
import type { Entry, OnOmission } from './entry'
import { plainText, titleOf } from './prose'
import { choiceOf } from './records/choice'
import { listingOf } from './records/options'
import {
  headingName,
  markdownOf,
  openingOf,
  readOutline,
  sectionNamed,
  sectionsNamed,
  subsectionsOf,
} from './records/outline'
import { standingOf } from './records/status'
import { frontMatterFields, statusLinesOf } from './records/status-lines'
import { HEADINGS } from './records/vocabulary'

const RECORD_FOLDER =
  /(?:^|[/_. -])(?:m?adrs?|decisions?|(?:adr|decision|design|architecture)[-_ ]?(?:records?|logs?)|решения|(?:架构)?决策(?:记录)?)\/|(?:^|\/)adr[-_ ]?\d[^/]*$/i
/** Other things are numbered and kept in such folders too, so only their text can tell. */
const LIKELY_PLACE = /(?:^|\/)(?:rfcs?|proposals)\/|(?:^|\/)\d{3,4}[-_ ]\D[^/]*$/i
const DESIGN_FOLDER = /(?:^|\/)(?:architecture|design)\//i
const LOG_NAME = /^(?:adrs?|(?:\w+[-_ ])?decisions|decision[-_ ]?log|решения|(?:架构)?决策(?:记录)?)$/i
const SEVERAL_DECISIONS = 'It holds several decisions. Give each a file of its own.'
const MARKDOWN = /\.(?:mdx?|markdown)$/i
const OTHER_TEXT = /\.(?:rst|adoc|asciidoc|txt|org|textile)$/i
const OTHER_DOCUMENT = /\.(?:html?|docx?|odt|pdf|tex|ya?ml)$/i
const FOLDER_PAGE = /^(?:readme|_?index)$/i
const NUMBER = /^(?:adr[-_ ]?)?(\d+)/i

/** The name of its file, or of its folder if it has one to itself. */
function nameOf(path: string): string {
  const name = stemOf(path).replace(/\.[a-z]+$/i, '')
  return FOLDER_PAGE.test(name) ? (path.split('/').at(-2) ?? '') : name
}

/** By its place and name alone. `readRecord` decides. */
export function mayBeRecord(path: string): boolean {
  const isText = MARKDOWN.test(path) || OTHER_TEXT.test(path)
  const isNumbered = NUMBER.test(nameOf(path))
  if (FOLDER_PAGE.test(stemOf(path).replace(/\.[a-z]+$/i, '')) && !isNumbered) return false
  return RECORD_FOLDER.test(path)
    ? isText || (isNumbered && OTHER_DOCUMENT.test(path))
    : isText && LIKELY_PLACE.test(path)
}

/** A decision record as a practice with its options. `omit` is told why a record is not taken. */
export function readRecord(file: string, text: string, omit: OnOmission): Entry | undefined {
  const skip = (reason: string): undefined => {
    if (RECORD_FOLDER.test(file) || hasRecordHeading(text)) omit({ reason })
  }
  if (!MARKDOWN.test(file)) return skip('Only decision records in Markdown are read.')
  const outline = readOutline(text)
  const { blocks } = outline
  const lines = statusLinesOf(file, text, outline)
  const written = outline.title?.text ?? frontMatterFields(text).find(([key]) => key.toLowerCase() === 'title')?.[1]
  const title = plainText(written ?? nameOf(file)).replace(/^(?:ADR[\s-]*\d+[\s.:：—–-]*|\d+\s*[.:：—–-]\s*)/i, '')
  if (/^(?:(?:\d+|x+|adr)[-_])*template$/i.test(nameOf(file)) || /^(?:\{.*\}|\[[^\]]*\]|<.*>)$/.test(title)) {
    return skip('It is a template.')
  }
  const decisions = sectionsNamed(blocks, (name) => HEADINGS.decision.is(name))
  const isRecordPlace = RECORD_FOLDER.test(file)
  const decision =
    decisions.find((section) => section.blocks.length > 0) ??
    (isRecordPlace && lines.stated.length > 0 ? sectionNamed(blocks, (name) => HEADINGS.proposal.is(name)) : undefined)
  if (!decision?.blocks.length)
    return skip('It has no text under a heading that pk knows as the decision, such as "Decision".')
  if (!isRecordPlace && !NUMBER.test(nameOf(file)) && lines.stated.length === 0) {
    return skip('It has a decision, but no number or status, and is not in a folder of decision records.')
  }
  if (decisions.filter(({ heading }) => heading.text === decision.heading.text).length > 1) {
    return skip(SEVERAL_DECISIONS)
  }
  if (lines.stated.length === 0 && mentionsStatus(text, blocks)) {
    return skip('Its status could not be read. Write it as "Status: accepted" under the title.')
  }

  const standing = standingOf(file, lines)
  const listing = listingOf(blocks)
  const { statement, isLabelled, options } = choiceOf(decision.blocks, listing.options)
  if (listing.heading && (options.length === 0 || listing.options.length === 0)) {
    const why = listing.options.length
      ? 'It is unclear which option was chosen'
      : 'The options are not one list or a subsection each'
    omit({ line: listing.heading.line, reason: `${why}, so they stay in the text of the practice.` })
  }
  const number = NUMBER.exec(nameOf(file))?.[1]
  return {
    type: 'practice',
    file,
    line: outline.title?.line ?? 1,
    section: [],
    title: titleOf(title),
    summary: [
      (standing.retired || standing.inPart) && `(${standing.status})`,
      isLabelled && `${titleOf(title)}.`,
      statement || title,
    ]
      .filter(Boolean)
      .join(' '),
    sections: sectionsOfRecord(
      options.length ? blocks.filter((block) => !listing.taken.has(block)) : blocks,
      decision.heading,
    ),
    hashes: [hashOfFile(text)],
    scope: [],
    record: { ...standing, number: number === undefined ? undefined : Number(number), options },
  }
}

/** Why a file that `mayBeRecord` passes over is not taken, if it holds decisions all the same. */
export function whyNoRecord(path: string, read: () => string | undefined): string | undefined {
  if (!MARKDOWN.test(path)) return undefined
  if (LOG_NAME.test(stemOf(path))) return SEVERAL_DECISIONS
  return DESIGN_FOLDER.test(path) && hasRecordHeading(read() ?? '')
    ? 'It has a decision, but no number, and is not in a folder of decision records.'
    : undefined
}

/** In any markup, a heading is a line with only its name on it. */
function hasRecordHeading(text: string): boolean {
  return text.split('\n').some((line) => line.length < 40 && HEADINGS.decision.is(line))
}

/** Above the first section, as a badge, in HTML, or in front matter of another kind. */
function mentionsStatus(text: string, blocks: Block[]): boolean {
  const head = text.split(/\r\n?|\n/).slice(0, (blocks.find(({ level }) => level)?.line ?? 1) - 1)
  const examples = blocks.filter(({ kind }) => kind === 'code')
  return head.some((line, n) => {
    if (line.startsWith('#') || examples.some((code) => code.line <= n + 1 && n < code.endLine)) return false
    const cells = line.split(/[<>[\]|=*]|\/badge\/|-/)
    return cells.some((cell) => HEADINGS.status.is(cell.replace(/[:：]\s*$/, '')) && cell !== line)
  })
}

/** The record's own sections, the decision first. */
function sectionsOfRecord(blocks: Block[], decision: Block): Entry['sections'] {
  const sections = subsectionsOf(blocks)
    .filter((section) => !HEADINGS.status.is(headingName(section.heading)) || markdownOf(section.blocks).includes(' '))
    .toSorted((a, b) => Number(b.heading === decision) - Number(a.heading === decision))
    .map((section): [string, string] => [headingName(section.heading), markdownOf(section.blocks)])
  // A line that is one tag is a component of the site that shows the record.
  const preface = openingOf(blocks).filter(({ text }) => !/^<.*>$/.test(text))
  return [...sections, ['About this record', markdownOf(preface)]]
}
