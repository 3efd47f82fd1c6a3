import { readFrontMatter } from '../../../notes/front-matter/read'
import type { Value } from '../../../notes/front-matter/tree'
import type { Block } from '../../instructions/blocks'
import { plainText, unwrap } from '../prose'
import { headingName, openingOf, sectionsNamed, subsectionsOf, type Outline } from './outline'
import { AFTER_STATUS, FILLERS, HEADINGS, IN_PART, PASSIVE, spaced, STATUSES } from './vocabulary'

const { replaced, ended, turnedDown, early, amended, replaces, amends } = STATUSES
const NOT_IN_FORCE = [replaced, ended, turnedDown, early]
const NO_VALUE = new Set(['', 'none', 'n a', 'na', 'null', 'false', 'no', 'nothing', 'нет', '无'])

export interface StatusLines {
  /** Written where a status goes. */
  stated: string[]
  /** From a banner, a field such as `superseded_by`, a mark in the title, or the name of the folder. */
  other: string[]
}

/** Everything that a record says of its own standing, as Markdown. A status in an example is none. */
export function statusLinesOf(file: string, text: string, { title, blocks }: Outline): StatusLines {
  const metadata = sectionsNamed(blocks, (name) => HEADINGS.metadata.is(name)).flatMap((section) => section.blocks)
  const head = [...openingOf(blocks), ...metadata]
  const headings = subsectionsOf(blocks).map(({ heading }) => heading.text)
  const lines = head.flatMap(linesOf)
  const fields = [
    ...frontMatterFields(text),
    ...head.flatMap(tableFields),
    ...[...lines, ...headings].flatMap(fieldsIn),
  ]
  // An option may have a status of its own.
  const outside = subsectionsOf(blocks).flatMap((section) =>
    isAboutOptions(headingName(section.heading)) ? [] : [section.heading, ...section.blocks],
  )
  const section = sectionsNamed(outside, (name) => HEADINGS.status.is(name))[0]?.blocks ?? []
  const marks = [...(title?.text ?? '').matchAll(/[[(（【]([^[\]()（）【】]*)|^([^:：]*)[:：]|\s[—–-]\s([^—–-]*)$/g)]
  return {
    stated: [
      ...fields.flatMap(([key, value]) => (HEADINGS.status.is(key) ? value : [])),
      ...section.flatMap((block) => (block.kind === 'table' ? rowsOf(block).flat() : linesOf(block))),
    ].filter(spaced),
    other: [
      ...fields.flatMap(([key, value]) => (isStatusField(key) && hasValue(value) ? `${spaced(key)} ${value}` : [])),
      ...lines.filter((line) => !fieldsIn(line).some(([key]) => isStatusField(key)) && isBanner(line)),
      ...marks.map((mark) => mark[1] ?? mark[2] ?? mark[3] ?? '').filter(isBanner),
      ...file
        .split('/')
        .slice(-2, -1)
        .filter((folder) => NOT_IN_FORCE.some((words) => words.is(folder))),
    ],
  }
}

const isAboutOptions = (name: string): boolean => HEADINGS.options.is(name) || HEADINGS.weighing.opens(name)
const hasValue = (value: string): boolean => !NO_VALUE.has(spaced(value))

function isStatusField(key: string): boolean {
  return (
    [...NOT_IN_FORCE, amended, replaces, amends].some((words) => words.is(key) || words.after(key) === 'by') &&
    // "Proposed by" names a person, and "Proposed" a date.
    (!early.opens(key) || spaced(key) === 'draft')
  )
}

function isBanner(line: string): boolean {
  const words = FILLERS.skip(plainText(line))
  const said = IN_PART.after(words) ?? words
  if (PASSIVE.occursIn(line.slice(0, 12)) && replaces.occursIn(line)) return true
  if (early.is(said) || replaces.opens(said) || amends.opens(said)) return true
  return [replaced, ended, turnedDown, amended].some((status) => {
    const rest = status.after(said)
    return rest !== undefined && (!/^\p{L}/u.test(rest) || AFTER_STATUS.opens(rest))
  })
}

/** Without what is struck out, and without the boxes of a checklist that are not ticked. */
function linesOf(block: Block): string[] {
  if (block.kind === 'code' || block.kind === 'table') return []
  if (block.kind === 'list' || block.kind === 'item') return block.children.flatMap(linesOf)
  if (block.text.startsWith('[ ]')) return []
  const lines = block.text.replace(/^\[x\]|~~[^~]*~~|<(del|s)>[^<]*<\/\1>/gi, '').split('\n')
  const hasFields = lines.slice(1).some((line) => fieldsIn(line).length > 0)
  return hasFields ? lines : unwrap(lines.join('\n')).split('\n')
}

type Field = [key: string, value: string]

/** "Status: accepted", alone or in a row of such fields. */
function fieldsIn(line: string): Field[] {
  return line.split(/ [|·•] |<br ?\/?>/).flatMap((part): Field[] => {
    const [, key, value] = /^([^:：]{1,40})[:：][\s*_]*(.*)/.exec(part) ?? []
    return key === undefined || value === undefined ? [] : [[key, value]]
  })
}

function rowsOf({ text }: Block): string[][] {
  const [header = '', , ...rows] = text.split('\n')
  return [header, ...rows].map((row) =>
    row
      .trim()
      .replace(/^\||\|$/g, '')
      .split('|')
      .map((cell) => cell.trim()),
  )
}

/** The keys are in the first column, or in the first row. */
function tableFields(block: Block): Field[] {
  if (block.kind !== 'table') return []
  const rows = rowsOf(block)
  const [header = [], values = []] = rows
  const isAcross = header.length > 2 || (rows.length === 2 && header.slice(1).some((key) => HEADINGS.status.is(key)))
  if (isAcross) return header.map((key, n) => [key, values[n] ?? ''])
  return rows.map(([key = '', value = '']) => [key, value])
}

export function frontMatterFields(text: string): Field[] {
  return readFrontMatter(text).entries.map(({ key, value }) => [key, textOf(value)])
}

function textOf(value: Value): string {
  if (value.kind === 'scalar') return value.text ?? ''
  return (value.kind === 'list' ? value.items : value.entries.map((entry) => entry.value)).map(textOf).join(' and ')
}
