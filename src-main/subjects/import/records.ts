import { collapsePath } from '../../base/relative-paths'
import { wordsOf } from '../../base/terms/terms'
import { readFrontMatter } from '../../notes/front-matter/read'
import { stemOf } from '../../notes/layout'
import { percentDecode } from '../../notes/markdown'
import { folderOf } from '../instructions/files'
import { hashOfFile, readBlocks, type Block } from '../instructions/blocks'
import type { Entry, OnOmission, RecordLink, RecordOption } from './entry'
import { partsOf } from './instructions'
import { mostAlike } from './likeness'
import { closingSigns, plainText, sentencesOf, splitSummary, titleOf, unwrap } from './prose'

const PARTS = {
  status: /^(?:status|статус|状态)$/i,
  context: /^(?:context|problem|background|контекст|проблема|постановка|背景|上下文|问题)/i,
  weighing: /^(?:pros and cons|плюсы и минусы|преимущества и недостатки)|优缺点|利弊/i,
  options:
    /^(?:(?:considered |other )?(?:options|alternatives)(?: considered)?|(?:рассм\p{L}+ )?(?:варианты|альтернативы)(?: решения)?|.{0,4}(?:[备候可]选方案|替代方案|的方案|选项))$/iu,
  decision:
    /^(?:(?:the )?decisions?(?: outcome)?|(?:принятое |итоговое )?решение|результат решения|决策(?:结果|内容)?|决定)$/i,
}
const STATUS_LINE = /^(?:[^\S\n]|[*-])*(?:status|статус|状态)[\s*]*[:：][\s*]*(.+)/im
const RETIRED =
  /^\P{L}*(?:supers[ec]ded|replaced|deprecated|rejected|obsolete|withdrawn|замен[её]н|устарел|отклон|отмен|已?被.*(?:取代|替代)|已?(?:取代|替代|废弃|弃用|拒绝|否决))/iu
const SUCCESSOR = /^\P{L}*(?:supers[ec]ded|replaced|замен[её]н|已?被.*(?:取代|替代))/iu
const PREDECESSOR = /^\P{L}*(?:supers[ec]des|replaces|заменяет|取代|替代)/iu
const ACCEPTED = /^\P{L}*(?:accepted|approved|adopted|принят|утвержд|已?(?:接受|采纳|通过|批准))/iu
const CHOSEN = /(?:chosen option|выбран(?:ный)? вариант|选[择定中]的?(?:方案|选项))\W*?[:：]?\s*(.+)/i
const TURNS_DOWN =
  /\b(?:not|no|instead|rather|over|from|replac\w+|drop|stop|remove|without)\b|n't|(?:^| )(?:не|вместо|без) |отказ|[不弃替]/i
const OPTION_LABEL = /^(?:option|alternative|вариант|方案|选项)\s*[\dA-Z一二三四五]\s*[:：.)—–-]\s*/i

/** By its place and name alone. `readRecord` decides. */
export function mayBeRecord(path: string): boolean {
  const isPlaced =
    /(?:^|[/_.-])(?:adrs?|decisions?|decision[-_]records?|решения|决策(?:记录)?)\/|(?:^|\/)(?:adr[-_]?\d|\d{3,4}-\D)[^/]*$/i
  return (
    /\.md$/i.test(path) && isPlaced.test(path) && !/^(?:(?:\d+|adr)[-_])*(?:template|readme|index)$/i.test(stemOf(path))
  )
}

/** A decision record in Nygard's or MADR's style, as a practice with its options. Undefined for any other text. */
export function readRecord(file: string, text: string, omit: OnOmission): Entry | undefined {
  const blocks = readBlocks(text)
  const part = (name: RegExp): Block[] => under(blocks, (heading) => name.test(headingName(heading)))
  const decision = part(PARTS.decision)
  const heading = blocks.find(({ level }) => level === 1)
  const title = plainText(heading?.text ?? field(text, 'title') ?? stemOf(file)).replace(
    /^(?:ADR[\s-]*\d+[\s.:：—–-]*|\d+\s*[.:：—–-]\s*)/i,
    '',
  )
  if (/^[{[<].*[}\]>]$/.test(title)) return void omit({ reason: 'It is a template.' })
  if (decision.length === 0) return void omit({ reason: 'It has no Decision section.' })

  const statusLines = statusOf(text, blocks, part(PARTS.status))
  const status = plainText(statusLines[0] ?? '')
  const outcome = statementOf(decision) || title
  const linksIn = (kind: RegExp): RecordLink[] =>
    statusLines.filter((line) => kind.test(line)).flatMap((line) => recordLinks(file, line))
  const considered = optionsOf(part(PARTS.options), part(PARTS.weighing))
  const weighed = new Set(considered.length ? [...part(PARTS.options), ...part(PARTS.weighing)] : [])
  const number = /^(?:adr[-_]?)?(\d+)/i.exec(stemOf(file))?.[1]
  return {
    type: 'practice',
    file,
    line: heading?.line ?? 1,
    section: [],
    title: titleOf(title),
    summary: [status && !ACCEPTED.test(status) && `(${status})`, CHOSEN.test(outcome) && `${titleOf(title)}.`, outcome]
      .filter(Boolean)
      .join(' '),
    sections: sectionsOfRecord(blocks.filter((block) => !weighed.has(block))),
    hashes: [hashOfFile(text)],
    scope: [],
    record: {
      number: number === undefined ? undefined : Number(number),
      status,
      retired: statusLines.some((line) => RETIRED.test(line)),
      supersededBy: linksIn(SUCCESSOR),
      supersedes: linksIn(PREDECESSOR),
      options: withChoice(considered, decision, outcome),
    },
  }
}

function headingName({ text }: Block): string {
  return plainText(text).replace(/^\P{L}+|\s*[(（].*|[:：]$/gu, '')
}

/** What stands under the first such heading, subsections included. */
function under(blocks: Block[], isWanted: (heading: Block) => boolean): Block[] {
  const start = blocks.findIndex((block) => block.level > 1 && isWanted(block))
  return start < 0 ? [] : underHeadingAt(blocks, start)
}

function underHeadingAt(blocks: Block[], start: number): Block[] {
  const isInside = (block?: Block): boolean => !!block && (!block.level || block.level > (blocks[start]?.level ?? 0))
  let end = start + 1
  while (isInside(blocks[end])) end++
  return blocks.slice(start + 1, end)
}

/** The outermost headings that are deeper than `depth`, each with the Markdown under it. */
function outermost(blocks: Block[], depth: number): { heading: Block; text: string }[] {
  const top = blocks.reduce((least, { level }) => (level > depth ? Math.min(least, level) : least), Infinity)
  return blocks.flatMap((heading, n) =>
    heading.level === top ? { heading, text: markdownOf(underHeadingAt(blocks, n)) } : [],
  )
}

function field(text: string, name: string): string | undefined {
  const value = readFrontMatter(text).entries.find(({ key }) => key.toLowerCase() === name)?.value
  return (value?.kind === 'scalar' && value.text) || undefined
}

/** From front matter, a Status section, or a line above the first section. A status in an example is none. */
function statusOf(text: string, blocks: Block[], section: Block[]): string[] {
  const firstSection = blocks.findIndex(({ level }) => level > 1)
  const opening = blocks.slice(0, firstSection).filter(({ kind }) => kind !== 'code')
  const written = [
    field(text, 'status'),
    ...opening.map((block) => STATUS_LINE.exec(block.text)?.[1]),
    ...section.map((block) => block.text),
  ]
  return written
    .flatMap((lines) => lines?.split(/\n|[,;.] (?=supers|replac|замен)/i) ?? [])
    .filter((line) => line.trim())
}

function recordLinks(file: string, line: string): RecordLink[] {
  const paths = [...line.matchAll(/\]\(([^()#\s]+\.md)/gi)].flatMap(
    ([, target = '']) => collapsePath(`${folderOf(file)}/${percentDecode(target)}`) ?? [],
  )
  const number = /(?<![\d-])\d{1,4}(?![\d-])|(?<=adr-)\d+/i.exec(plainText(line))?.[0]
  return paths.length || number === undefined ? paths : [Number(number)]
}

/** The opening words of the decision, with the list that they lead into. */
function statementOf(decision: Block[]): string {
  const said = decision.filter((block) => block.kind !== 'heading' && plainText(block.text) !== '')
  const [first, next] = said
  const itemsOf = (list?: Block): string =>
    list?.kind === 'list' ? list.children.map((item) => partsOf(item).text.replace(/[.。;；:：]?$/, '.')).join(' ') : ''
  const opening = first?.kind === 'paragraph' ? unwrap(first.text) : itemsOf(first)
  const goesOn = first?.kind === 'paragraph' && !/[.。!]/.test(closingSigns(opening))
  const [summary] = splitSummary(goesOn ? `${opening} ${itemsOf(next)}` : opening)
  return summary.replace(/[:：]$/, '…')
}

function markdownOf(blocks: Block[]): string {
  return blocks.map(({ level, text }) => (level ? `${'#'.repeat(Math.max(3, level))} ${text}` : text)).join('\n\n')
}

/** The record's own sections, the decision first. */
function sectionsOfRecord(blocks: Block[]): Entry['sections'] {
  const isDecision = (name: string): number => Number(PARTS.decision.test(name))
  return outermost(blocks, 1)
    .map(({ heading, text }): [string, string] => [headingName(heading), text])
    .filter(([name]) => !PARTS.status.test(name))
    .toSorted(([a], [b]) => isDecision(b) - isDecision(a))
}

function subsectionsOf(blocks: Block[]): RecordOption[] {
  return outermost(blocks, 0).map(({ heading, text }) => ({ title: heading.text, text, chosen: false }))
}

/** Listed or given a subsection each, and joined with their pros and cons. */
function optionsOf(listing: Block[], weighing: Block[]): RecordOption[] {
  const subsections = subsectionsOf(listing)
  const items = listing.flatMap((block) => (block.kind === 'list' ? block.children : []))
  const listed = subsections.length
    ? subsections
    : items.map((item): RecordOption => {
        const { text, more } = partsOf(item)
        const [title = ''] = text.replace(OPTION_LABEL, '').split(/ [—–-] |——|(?<=\*\*)[:：]|(?<=[:：]\*\*)/)
        return { title, text: [title !== text && text, markdownOf(more)].filter(Boolean).join('\n\n'), chosen: false }
      })
  const options = listed.filter(({ title }) => /\p{L}/u.test(title))
  for (const weighed of subsectionsOf(weighing)) {
    const option = mostAlike(plainText(weighed.title), options, ({ title }) => plainText(title))
    if (option) option.text = `${option.text}\n\n${weighed.text}`.trim()
    else options.push(weighed)
  }
  return options
}

/** The one option that a sentence names, unless it may be turning it down. */
function namedAlone(
  sentence: string,
  options: RecordOption[],
  nameOf: (option: RecordOption) => string,
): RecordOption | undefined {
  const words = (text: string): string => ` ${wordsOf(text.toLowerCase()).join(' ')} `
  const [only, ...others] = options.filter((option) => words(sentence).includes(words(nameOf(option))))
  return others.length > 0 || TURNS_DOWN.test(sentence) ? undefined : only
}

/** A record that lists no options, or only those it turned down, has its decision as the chosen one. */
function withChoice(options: RecordOption[], decision: Block[], outcome: string): RecordOption[] {
  const stated = CHOSEN.exec(plainText(decision.find(({ kind }) => kind === 'paragraph')?.text ?? ''))?.[1]
  const [name] = stated?.split(/,? because|,? (?:потому|так как|поскольку)|，?因为/i) ?? []
  const quoted = name && (/^[^"“«「]*["“«「](.+)["”»」]/.exec(name)?.[1] ?? name)
  const bare = ({ title }: RecordOption): string => plainText(title).replace(OPTION_LABEL, '')
  const label = /(?:option|вариант|方案)\s*[\dA-Z一二三四五](?![a-z\d])/i.exec(quoted ?? outcome.slice(0, 60))?.[0]
  const chosen =
    options.find(({ title }) => /[(（](?:chosen|selected|выбран\p{L}*|已?选[择定用中]|采用)[)）]/iu.test(title)) ??
    (label ? options.find(({ title }) => plainText(title).toLowerCase().startsWith(label.toLowerCase())) : undefined) ??
    (quoted
      ? mostAlike(quoted, options, bare, 0.4)
      : namedAlone(plainText(sentencesOf(outcome)[0] ?? ''), options, bare))
  const named = options.map((option) => ({ ...option, title: titleOf(bare(option)), chosen: option === chosen }))
  return chosen
    ? named
    : [{ title: titleOf(quoted ?? sentencesOf(outcome)[0] ?? ''), text: '', chosen: true }, ...named]
}
