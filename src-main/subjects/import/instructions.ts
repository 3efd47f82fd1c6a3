import { posix } from 'node:path'
import { unique } from '../../base/text/order'
import { hashOf, readDocument, unquoted, type Block } from '../instructions/blocks'
import { endsInColon, isLabel, outlineOf, shortened, type Frame, type Placed } from '../instructions/outline'
import { readScope } from '../instructions/scope'
import type { Entry } from './entry'
import { closingSigns, marksIn, plainText, sentencesOf, splitSummary, titleOf, unwrap } from './prose'
import { FORBIDDING, forceOf, isCatalogueLine, RULES_HEADING, TOUR_HEADING, WARNING_HEADING } from './wording'

/** In `rules` a plain statement counts too; in a `tour` only binding words do. */
type Tone = 'rules' | 'tour' | 'neutral'

export interface Statement {
  /** One paragraph of Markdown. */
  text: string
  /** The lists and examples that go with it. */
  more: Block[]
  from: Block[]
  line: number
  /** Its lead-ins, and the items that it is nested in. */
  leads: Frame[]
}

/** A run of blocks under the same headings. */
export interface Section {
  headings: Frame[]
  parts: Placed[]
  /** The first heading is the only one of the top level in its file. */
  isTitled: boolean
}

/** A list is of one kind, so with this share of orders its other items are orders too, whatever their verbs. */
const SHARE_OF_ORDERS = 1 / 4
const LONGEST_LEAD_IN_TITLE = 120
const RULE_FOLDER = /(?:^|\/)(?:\.clinerules|\.\w+\/rules)\//
/** Files that are about everything, and so are titled with the name of the project or their own. */
const GENERAL_FILE = /^(?:AGENTS?|CLAUDE|GEMINI|copilot-instructions|\.\w+rules)\b/

/** One rule for each thing that an instruction file requires or forbids. */
export function readInstructions(file: string, text: string): Entry[] {
  const { paths } = readScope(file, text)
  return sectionsOf(text).flatMap((section) =>
    statementsIn(section.parts, toneOf(section) ?? (RULE_FOLDER.test(file) ? 'rules' : 'neutral')).map((statement) => ({
      ...entryOf(file, section, statement),
      scope: paths,
    })),
  )
}

export function sectionsOf(text: string): Section[] {
  const document = readDocument(text)
  // A quotation is read as the blocks in it. HTML is not read, but may title what follows.
  const blocks = document.blocks.flatMap((block) => (block.kind === 'html' ? block : unquoted([block])))
  const hasTitle = blocks.filter(({ level }) => level === 1).length === 1
  const sections: Section[] = []
  const keyOf = (headings: Frame[]): string => headings.map(({ text: words, block }) => block?.line ?? words).join()
  for (const part of outlineOf({ ...document, blocks })) {
    const last = sections.at(-1)
    if (last && keyOf(last.headings) === keyOf(part.headings)) last.parts.push(part)
    else
      sections.push({
        headings: part.headings,
        parts: [part],
        isTitled: hasTitle && part.headings[0]?.block?.level === 1,
      })
  }
  return sections
}

export function toneOf({ headings }: Section): Tone | undefined {
  // A file's title, such as "Repository guidelines", says nothing about its sections.
  return headings
    .filter((heading) => heading.block?.level !== 1 || heading === headings.at(-1))
    .flatMap(({ text }) => toneUnder(text) ?? [])
    .at(-1)
}

function toneUnder(words: string): Tone | undefined {
  return FORBIDDING.test(words) || RULES_HEADING.test(words) ? 'rules' : TOUR_HEADING.test(words) ? 'tour' : undefined
}

/** Any heading may hold a condition or a ban, so all are kept but the file's name and a bare "Rules". */
function tellingHeadings(file: string, { headings, isTitled }: Section): Frame[] {
  const name = posix.basename(file)
  const hasSubsection = headings.slice(1).some(({ block }) => block?.kind === 'heading')
  const isGeneral = GENERAL_FILE.test(name) || /memory[-_]bank\/|cline_docs\//i.test(file)
  return headings.filter(({ text }, n) => {
    const words = wordsOf(text)
    if (words === '' || words === name || RULES_HEADING.exec(words)?.[0] === words) return false
    const isProjectName = isGeneral && isTitled && n === 0 && hasSubsection
    return !isProjectName || WARNING_HEADING.test(words) || marksIn(words).length > 0
  })
}

const wordsOf = (text: string): string => plainText(text, 'keep').replace(/(?<![\s:：])[\s:：]+$/, '')

/** Joined so that each still reads as a qualifier of the next. */
function introduced(frames: string[], own: string): string {
  return frames.map((words) => (/[.!?。！？…]\]?$/.test(words) ? `${words} ` : `${words}: `)).join('') + own
}

function leadInTitle({ text }: Frame): string {
  const words = wordsOf(text)
  if (words.length <= LONGEST_LEAD_IN_TITLE) return words
  return endsInColon(text) ? (sentencesOf(words).at(-1) ?? words) : titleOf(words)
}

export function entryOf(file: string, section: Section, { text, more, from, line, leads }: Statement): Entry {
  const sentences = sentencesOf(text)
  const isOrder = sentences.map((sentence) => forceOf(sentence) !== 'none')
  const [opening, rest] = splitSummary(text, Math.max(1, isOrder.lastIndexOf(true) + 1))
  const [list] = more
  // A summary that ended in a colon would leave the rule unsaid.
  const isOpen = !rest && /[:：]/.test(closingSigns(opening)) && list !== undefined
  const parts = list?.kind === 'list' ? list.children.map((item) => partsOf(item).text.replace(/[.;。；]$/, '')) : []
  const code = list?.kind === 'code' ? /^.*\n([^`\n]{1,120})\n\W+$/.exec(list.text)?.[1] : undefined
  const completion = !isOpen ? '' : code ? `\`${code.trim()}\`` : parts.join('; ').replace(/\s+/g, ' ')
  const isWhole = completion.length < 300
  const summary = `${opening} ${isWhole ? completion : ''}`.trim()
  const isSaid = completion !== '' && isWhole && !list?.children.some((item) => item.children.length > 1)
  const details = [rest, ...more.slice(Number(isSaid)).map((block) => block.text)].filter(Boolean).join('\n\n')

  const order = titleOf(sentences[isOrder.indexOf(true)] ?? text)
  const start = titleOf(rest ? text : summary)
  // What comes before the order may be its condition, so both are shown.
  const cut =
    isOrder.indexOf(true) > 0 && start.endsWith('…')
      ? `${titleOf(sentences[0] ?? '').replace(/…$/, '')}… ${order}`
      : start
  const title = [cut, ...unique(marksIn(text)).filter((mark) => !cut.includes(mark))].join(' ')
  const headings = tellingHeadings(file, section)
  const place = headings.length > 0 ? [headings.map((heading) => wordsOf(heading.text)).join(' › ')] : []
  const leadWords = leads.map((lead) => wordsOf(lead.text))
  // The title of a fold is HTML, which a note's hashes cannot name.
  const above = [...headings, ...leads].flatMap(({ block }) => (block && block.kind !== 'html' ? block : []))
  return {
    type: 'rule',
    file,
    line,
    section: section.headings.map((heading) => plainText(heading.text)),
    title:
      title &&
      introduced(
        [...place, ...leads.map(leadInTitle)].map((words) => plainText(words)),
        title,
      ),
    summary: introduced([...place, ...leadWords], summary),
    bare: { title: order, summary: introduced(leadWords, summary) },
    sections: details ? [['Details', details]] : [],
    hashes: unique([...above, ...from].map(hashOf)),
    ownHashes: from.map(hashOf),
    scope: [],
  }
}

/** A list item's own words, and the blocks under them. */
export function partsOf({ children }: Block): { head?: Block; text: string; more: Block[] } {
  const [head, ...more] = children
  return head?.kind === 'paragraph' ? { head, text: unwrap(head.text), more } : { text: '', more: children }
}

function hasOrder(text: string, tone: Tone): boolean {
  return sentencesOf(text)
    .map(forceOf)
    .some((force) => force === 'binding' || (force === 'imperative' && tone !== 'tour'))
}

function shareOfOrders({ children }: Block, tone: Tone): number {
  return children.filter((item) => hasOrder(sentencesOf(partsOf(item).text)[0] ?? '', tone)).length / children.length
}

export function statementsIn(parts: Placed[], tone: Tone, outer: Frame[] = []): Statement[] {
  const statements: Statement[] = []
  const listTones = new Map<Block, Tone>()
  let taken: Block | undefined
  for (const [n, { block, list, examples, leadIns }] of parts.entries()) {
    const leads = [...outer, ...leadIns]
    const next = parts[n + 1]
    const introduces = next?.leadIns.at(-1)?.block === block
    if (list && list !== taken && !introduces) {
      const own = listTones.get(list) ?? toneOfList(list, leadIns.at(-1), tone)
      listTones.set(list, own)
      statements.push(...inItem(block, own, leads))
    }
    if (block.kind !== 'paragraph' || isLabel(block.text)) continue
    const text = unwrap(block.text)
    const opens = endsInColon(text) && introduces && examples.length === 0
    // Whatever it introduces carries its words.
    if (opens && next.list && standsAlone(next.list, text, tone)) continue
    if (opens && next.block.kind === 'paragraph' && hasOrder(next.block.text, tone)) continue
    const [example = opens && next.block.kind !== 'paragraph' ? (next.list ?? next.block) : undefined] = examples
    // "Use this to start the server:" above a shell block is a list of commands, written out.
    const isHowTo = endsInColon(text) && /^\W+(?:bash|sh|shell|zsh|console|powershell)\b/.test(example?.text ?? '')
    if (!hasOrder(text, isHowTo ? 'tour' : tone)) continue
    taken = example
    // A sentence may hang on any before it, so a paragraph stays whole unless each of its lines is an order.
    const lines = text.split('\n')
    const isListLike = lines.every((one) => hasOrder(one, tone) && !endsInColon(one) && sentencesOf(one).length === 1)
    const texts = isListLike && !FORBIDDING.test(lines[0] ?? '') ? lines : [text]
    for (const [at, one] of texts.entries()) {
      const more = example && at === texts.length - 1 ? [example] : []
      statements.push({ text: withoutCounter(one), more, from: [block, ...more], line: block.line, leads })
    }
  }
  return statements
}

const withoutCounter = (text: string): string => text.replace(/^\d+[，、]\s*|^\[[ x]\] /, '').trim()

/** Whether the items under a lead-in are statements of their own, and not the end of its sentence. */
function standsAlone(list: Block, lead: string, tone: Tone): boolean {
  if (FORBIDDING.test(sentencesOf(lead).at(-1) ?? '') || !hasOrder(lead, tone)) return true
  return !/^\d/.test(list.text) && shareOfOrders(list, tone) > 1 / 2
}

function toneAfter(lead: string, outer: Tone): Tone {
  const closing = wordsOf(sentencesOf(lead).at(-1) ?? '')
  const isTelling = closing.length <= LONGEST_LEAD_IN_TITLE && !isCatalogueLine(lead)
  return (isTelling ? toneUnder(closing) : undefined) ?? outer
}

function toneOfList(list: Block, lead: Frame | undefined, outer: Tone): Tone {
  const tone = toneAfter(lead?.text ?? '', outer)
  return tone === 'neutral' && shareOfOrders(list, tone) >= SHARE_OF_ORDERS ? 'rules' : tone
}

/** An author who gave something one bullet meant it as one thing. */
function inItem(item: Block, tone: Tone, leads: Frame[]): Statement[] {
  const { head, text, more } = partsOf(item)
  const nested = (above: Frame[]): Statement[] =>
    statementsIn(outlineOf({ blocks: more, lines: [], tags: [] }).map(labelsAsLeads), toneAfter(text, tone), above)
  if (!head) return nested(leads)
  const isListed = isCatalogueLine(text)
  const isOrder = hasOrder(text, isListed && tone !== 'rules' ? 'tour' : tone)
  const isGroup = more[0]?.kind === 'list' && (isLabel(text) || FORBIDDING.test(text) || !isOrder)
  const inner = isGroup ? nested([...leads, { text: shortened(text), block: head }]) : []
  if (inner.length > 0) return inner
  const isForbidden = leads.some((lead) => FORBIDDING.test(lead.text))
  const isStated = tone === 'rules' && !isListed && !/[?？]$/.test(text) && !isGroup
  if (!isOrder && !isStated && !isForbidden) return []
  return [{ text: withoutCounter(text), more, from: [item], line: item.line, leads }]
}

function labelsAsLeads(part: Placed): Placed {
  return { ...part, leadIns: [...part.headings, ...part.leadIns] }
}
