import { PkError } from '../../base/errors'
import type { Measure } from '../../base/measure'
import {
  SECTIONS,
  type Block,
  type Candidate,
  type Excerpt,
  type Format,
  type Section,
  type Subject,
} from './candidate'
import { sentenceOf, type Reason } from './reasons'
import { renderBlock, renderBundle, renderEmptySection } from './render'

export interface Omitted extends Subject, Reason {
  reason: string
}

export interface Included extends Omitted {
  form: 'full' | 'summary' | 'title'
  /** In the measure's unit, without the headings around it. */
  size: number
}

export interface Packed {
  text: string
  size: number
  included: Included[]
  omitted: Omitted[]
}

export interface PackOptions {
  budget: number
  format: Format
  measure: Measure
}

export function explained({ id, type, title, labels, passage }: Subject, reason: Reason): Omitted {
  return { id, type, title, labels, ...(passage && { passage }), ...reason, reason: sentenceOf(reason) }
}

/**
 * Fills the budget in order of need: first every note's summary, then their whole texts, then their evidence and
 * its code. So a note is shortened before another is dropped, and neither a note nor a symbol is cut. Candidates
 * have distinct ids, best first in a section.
 */
export function pack(candidates: Candidate[], options: PackOptions): Packed {
  const { budget, format, measure } = options
  const ordered = candidates.toSorted((a, b) => SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section))
  const pinned = ordered.filter((candidate) => candidate.pinned)
  const required = pinned.map((candidate) => smallestBlock(candidate, options))
  const needed = measure.of(renderBundle(required, format))
  if (needed > budget) {
    const what = pinned.length ? 'The pinned notes need' : 'An empty bundle needs'
    throw new PkError('limit', `${what} a budget of at least ${needed} ${measure.unit}, and it is ${budget}.`)
  }

  const steps = chooseSteps(ordered, required, needed, options)
  // Parts can measure more together than apart, so the last word belongs to the text itself.
  for (;;) {
    const chosen = new Map([...required, ...steps].map((block) => [block.candidate.id, block]))
    const blocks = ordered.flatMap(({ id }) => chosen.get(id) ?? [])
    const text = renderBundle(blocks, format)
    const size = measure.of(text)
    if (size > budget) {
      steps.pop()
      continue
    }
    const omitted = ordered
      .filter(({ id }) => !chosen.has(id))
      .map((candidate) =>
        explained(candidate, { code: lacksPractice(candidate, ordered, chosen) ? 'practice-out' : 'budget' }),
      )
    return { text, size, included: blocks.map((block) => describe(block, options)), omitted }
  }
}

/** A note hardly longer than its summary is smaller whole, since it then needs no mark. */
function smallestBlock(candidate: Candidate, { format, measure }: PackOptions): Block {
  const short = { candidate, whole: false, cited: false }
  const whole = { ...short, whole: true }
  const limit = measure.of(renderBlock(short, format))
  return measure.of(renderBlock(whole, format), limit) <= limit ? whole : short
}

/** Each step adds a block, or replaces one with a larger one. */
function chooseSteps(
  ordered: Candidate[],
  required: Block[],
  needed: number,
  { budget, format, measure }: PackOptions,
): Block[] {
  const steps: Block[] = []
  const chosen = new Map(required.map((block) => [block.candidate.id, block]))
  const opened = new Set<Section>(required.map(({ candidate }) => candidate.section))
  const shown: Excerpt[] = []
  let used = needed

  function attempt(block: Block): boolean {
    const { id, section } = block.candidate
    const before = chosen.get(id)
    const heading = opened.has(section) ? '' : renderEmptySection(section, format)
    const added = chosen.size ? heading + renderBlock(block, format) : renderBundle([block], format)
    const kept = chosen.size ? used - (before ? measure.of(renderBlock(before, format)) : 0) : 0
    const total = kept + measure.of(added, budget - kept)
    if (total > budget) return false
    used = total
    opened.add(section)
    chosen.set(id, block)
    steps.push(block)
    return true
  }

  /** Symbol by symbol. Code that the bundle shows already, as a class shows its methods, is not repeated. */
  function addCode({ id, code = [] }: Candidate): void {
    for (const excerpt of code) {
      const block = chosen.get(id)
      if (!block || shown.some(({ path, text }) => path === excerpt.path && text.includes(excerpt.text))) continue
      if (attempt({ ...block, code: [...(block.code ?? []), excerpt] })) shown.push(excerpt)
    }
  }

  function extend(group: Candidate[], change: Partial<Block>): void {
    for (const block of group.flatMap(({ id }) => chosen.get(id) ?? [])) attempt({ ...block, ...change })
  }

  for (const candidate of ordered) {
    if (chosen.has(candidate.id) || lacksPractice(candidate, ordered, chosen)) continue
    attempt({ candidate, whole: false, cited: false })
  }
  const longer = ordered.filter(({ summary, full }) => summary !== full)
  extend(
    longer.toSorted((a, b) => Number(!!b.pinned) - Number(!!a.pinned)),
    { whole: true },
  )
  extend(
    ordered.filter(({ evidence }) => evidence.length > 0),
    { cited: true },
  )
  ordered.forEach(addCode)
  return steps
}

function lacksPractice({ practice }: Candidate, candidates: Candidate[], chosen: Map<string, Block>): boolean {
  return practice !== undefined && !chosen.has(practice) && candidates.some(({ id }) => id === practice)
}

function describe(block: Block, { format, measure }: PackOptions): Included {
  const { candidate, whole } = block
  const isWhole = whole || candidate.summary === candidate.full
  return {
    ...explained(candidate, candidate.reason),
    form: candidate.section === 'index' ? 'title' : isWhole ? 'full' : 'summary',
    size: measure.of(renderBlock(block, format)),
  }
}
