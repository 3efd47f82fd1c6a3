import { readScope } from '../instructions/scope'
import { hashOf, readBlocks, type Block } from '../instructions/blocks'
import type { Entry } from './entry'
import { closingSigns, plainText, sentencesOf, splitSummary, titleOf, unwrap } from './prose'
import {
  FORBIDDING,
  forceOf,
  isCatalogueLine,
  refersBack,
  RULES_HEADING,
  TOUR_HEADING,
  WARNING_HEADING,
} from './wording'

/** What a run of blocks stands under. */
export interface Setting {
  /** In `rules` a plain statement counts too; in a `tour` only binding words do. */
  tone: 'rules' | 'tour' | 'neutral'
  /** Lines that its statements cannot do without, such as "Never:" or "In tests:". */
  leads: Block[]
}

export interface Statement {
  /** One paragraph of Markdown. */
  text: string
  /** The lists and examples that go with it. */
  more: Block[]
  from: Block[]
  line: number
}

export interface Section {
  headings: Block[]
  blocks: Block[]
}

const LONGEST_LEAD = 80
const LONGEST_LABEL = 40
const SHORTEST_TITLE = 20

/** One rule for each thing that an instruction file requires or forbids. */
export function readInstructions(file: string, text: string): Entry[] {
  const { paths } = readScope(file, text)
  return sectionsOf(readBlocks(text)).flatMap((section) =>
    statementsIn(section.blocks, settingOf(section)).map((statement) => ({
      ...entryOf(file, section, statement),
      scope: paths,
    })),
  )
}

export function sectionsOf(blocks: Block[]): Section[] {
  const sections: Section[] = [{ headings: [], blocks: [] }]
  for (const block of blocks) {
    const current = sections.at(-1)
    const above = current?.headings.filter(({ level }) => level < block.level) ?? []
    if (block.kind === 'heading') sections.push({ headings: [...above, block], blocks: [] })
    else current?.blocks.push(block)
  }
  return sections
}

export function settingOf({ headings }: Section): Setting {
  const nearest = headings.at(-1)
  if (nearest && FORBIDDING.test(nearest.text)) return { tone: 'rules', leads: [nearest] }
  // A file's title, such as "Repository guidelines", says nothing about its sections.
  const telling = headings
    .filter((heading) => heading.level > 1 || heading === nearest)
    .flatMap(({ text }) => toneOf(text) ?? [])
  const warns = nearest && nearest.text.length <= LONGEST_LABEL && WARNING_HEADING.test(nearest.text)
  return { tone: telling.at(-1) ?? 'neutral', leads: warns ? [nearest] : [] }
}

function toneOf(heading: string): Setting['tone'] | undefined {
  return RULES_HEADING.test(heading) ? 'rules' : TOUR_HEADING.test(heading) ? 'tour' : undefined
}

export function entryOf(file: string, { headings }: Section, { text, more, from, line }: Statement): Entry {
  const [opening, rest] = splitSummary(text)
  const sentences = sentencesOf(text)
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
  const [first = text] = sentences
  const isBare = sentences.length === 1 && (FORBIDDING.test(first) || plainText(first).length < SHORTEST_TITLE)
  const order = sentences.find((sentence) => forceOf(sentence) !== 'none') ?? first
  const holdsOrder = (opening: string): boolean => forceOf(opening) !== 'none' || forceOf(order) === 'none'
  return {
    type: 'rule',
    file,
    line,
    section: headings.map((heading) => plainText(heading.text)),
    title: titleOf(isBare ? summary.replaceAll('; ', ', ') : refersBack(order) ? first : order, holdsOrder),
    summary,
    sections: details ? [['Details', details]] : [],
    hashes: [...new Set(from.map(hashOf))],
    scope: [],
  }
}

/** A list item's own words, and the blocks under them. */
export function partsOf({ children }: Block): { head?: Block; text: string; more: Block[] } {
  const [head, ...more] = children
  return head?.kind === 'paragraph' ? { head, text: unwrap(head.text), more } : { text: '', more: children }
}

function orders(sentence: string, { tone }: Setting): boolean {
  const force = forceOf(sentence)
  return force === 'binding' || (force === 'imperative' && tone !== 'tour')
}

const hasOrder = (text: string, setting: Setting): boolean => sentencesOf(text).some((one) => orders(one, setting))
const endsOpen = (text: string): boolean => /[:：][*_]*$/.test(text.trim())
const isLabel = (text: string): boolean =>
  plainText(text).length < LONGEST_LABEL && /^\W*\*\*[^*]+\*\*\W*$/.test(text) && !/[.。!！]/.test(text)

export function statementsIn(blocks: Block[], setting: Setting): Statement[] {
  const statements: Statement[] = []
  let taken: Block | undefined
  for (const [n, block] of blocks.entries()) {
    if (block === taken) continue
    const next = blocks[n + 1]
    if (block.kind === 'list') statements.push(...block.children.flatMap((item) => inItem(item, setting)))
    if (block.kind !== 'paragraph') continue
    const text = unwrap(block.text)
    const opens = endsOpen(text) || isLabel(text)
    taken = opens && next?.kind !== 'paragraph' ? next : undefined
    const found = inParagraph(block, setting)
    const last = found.at(-1)
    if (taken?.kind === 'list' && standsAlone(taken, text, setting)) {
      const inner = under(block, setting)
      const closing = sentencesOf(text).at(-1) ?? ''
      statements.push(...found.filter((statement) => statement.text !== closing.trim()))
      statements.push(...taken.children.flatMap((item) => inItem(item, inner)))
    } else {
      const example = taken ?? (next?.kind === 'code' ? next : undefined)
      if (last && example) Object.assign(last, { more: [example], from: [...last.from, example] })
      // "Use this to start the server:" above a shell block is a list of commands, written out.
      const isHowTo = last && /^\W+(?:bash|sh|shell|zsh|console|powershell)\b/.test(taken?.text ?? '')
      statements.push(
        ...found.filter((one) => one !== last || !isHowTo || hasOrder(one.text, { ...setting, tone: 'tour' })),
      )
    }
  }
  return statements
}

/** Whether the items under a lead-in are statements of their own, and not the end of its sentence. */
function standsAlone(list: Block, lead: string, setting: Setting): boolean {
  const closing = sentencesOf(lead).at(-1) ?? ''
  if (FORBIDDING.test(closing) || !hasOrder(lead, setting)) return true
  const ordering = list.children.filter((item) => hasOrder(partsOf(item).text, setting))
  return list.text.match(/^\d/) === null && ordering.length > list.children.length / 2
}

function under(lead: Block, setting: Setting): Setting {
  const text = leadText(lead)
  if (FORBIDDING.test(text)) return { tone: 'rules', leads: [...setting.leads, lead] }
  const isShort = text.length <= LONGEST_LEAD
  const tone = !isShort || isCatalogueLine(lead.text) ? setting.tone : (toneOf(text) ?? setting.tone)
  const onlyAnnounces =
    /^(?:notes?|tips?|примечани[ея]|备注|说明)$|\b(?:following|these|below)\b|следующ|以下|如下/i.test(text) &&
    !/^(?:when|if|for|in|before|after)\b|\b(?:not|never|avoid)\b|n't|не |нельзя|[不禁勿]/i.test(text)
  return { tone, leads: isShort && !onlyAnnounces ? [...setting.leads, lead] : setting.leads }
}

function leadText({ text }: Block): string {
  return plainText(sentencesOf(unwrap(text)).at(-1) ?? '', 'keep').replace(/^[^\p{L}`]+|(?<![\s:：])[\s:：]+$/gu, '')
}

function withLeads({ leads }: Setting, text: string, own: Block, more: Block[] = []): Statement {
  const said = [...leads.map(leadText), text.replace(/^\d+[，、]\s*|^\[[ x]\] /, '').trim()].join(': ')
  return { text: said, more, from: [...leads, own], line: own.line }
}

/** A sentence that gives an order starts a rule, and those after it explain it. */
function inParagraph(block: Block, setting: Setting): Statement[] {
  const groups: { text: string; isRule: boolean }[] = []
  for (const sentence of sentencesOf(unwrap(block.text))) {
    const isRule = orders(sentence, setting)
    const last = groups.at(-1)
    const goesOn = last && !last.text.endsWith('\n') && (isRule ? refersBack(sentence) : last.isRule)
    if (goesOn) Object.assign(last, { text: last.text + sentence, isRule: true })
    else groups.push({ text: sentence, isRule })
  }
  return groups.filter(({ isRule }) => isRule).map(({ text }) => withLeads(setting, text, block))
}

/** An author who gave something one bullet meant it as one thing. */
function inItem(item: Block, setting: Setting): Statement[] {
  const { head, text, more } = partsOf(item)
  const [list] = more
  if (!head) return statementsIn(more, setting)
  const isListed = isCatalogueLine(text)
  const isOrder = hasOrder(text, isListed && setting.tone !== 'rules' ? { ...setting, tone: 'tour' } : setting)
  const isGroup = list?.kind === 'list' && (isLabel(text) || FORBIDDING.test(text) || !isOrder)
  const inner = isGroup ? statementsIn(more, under(head, setting)) : []
  if (inner.length > 0) return inner
  const isForbidden = setting.leads.some((lead) => FORBIDDING.test(leadText(lead)))
  const isStated = setting.tone === 'rules' && !isListed && !/[?？]$/.test(text) && !isGroup
  return isOrder || isStated || isForbidden ? [withLeads(setting, text, item, more)] : []
}
