import { oneLine } from '../../base/text/excerpt'
import type { Block, MarkdownDocument } from './blocks'

/** Words that a block stands under. Without them it may say the opposite. */
export interface Frame {
  text: string
  /** A tag has none. */
  block?: Block
}

/** A top-level list item, paragraph, table, quotation or piece of HTML, with what it stands under. */
export interface Placed {
  block: Block
  /** Of an item. */
  list?: Block
  /** The code blocks that follow it. */
  examples: Block[]
  /** Outermost first. A line in bold, a tag such as `<never>`, and a lead-in to subsections count too. */
  headings: Frame[]
  /** The lines that introduce it, such as "Ask first:", outermost first. */
  leadIns: Frame[]
}

const BOLD_LABEL = /^[^\p{L}\p{N}*_]*(\*\*|__)(?:(?!\1).)*[^\s.!。！*_]\1[:：]?$/u
const ONLY_IMPORTS = /^(?:\s*@\S+)+\s*$/
const FOLD_TITLE = /<summary>([^]{1,400}?)<\/summary>/i
const MAX_LEAD_IN = 400
/** Lead-ins in a row may each qualify the next. More than this many are no outline. */
const MAX_CHAIN = 3

export const endsInColon = (text: string): boolean => /[:：][*_\s]*$/.test(text)
export const isLabel = (text: string): boolean => BOLD_LABEL.test(text)
export const isOnlyImports = (text: string): boolean => ONLY_IMPORTS.test(text)

/** Goes by layout alone, so that it holds for any language. Passages and imported rules both stand on it. */
export function outlineOf({ blocks, tags }: MarkdownDocument): Placed[] {
  const placed: Placed[] = []
  let headings: (Frame & { level: number })[] = []
  let labels: Frame[] = []
  /** What stands above the present block, or above the run of lists that it belongs to. */
  let above: Frame[] = []
  let last: Placed | undefined

  const add = (block: Block, leadIns: Frame[], list?: Block): void => {
    const around = tags.filter(({ line, endLine }) => line < block.line && block.line < endLine)
    const all = [...headings, ...labels, ...around.map(({ name }) => ({ text: `<${name}>` }))]
    placed.push((last = { block, list, examples: [], headings: all, leadIns }))
  }
  const isLast = (frames: Frame[]): boolean => frames.length > 0 && frames.at(-1)?.block === last?.block
  const isOpen = (): boolean => endsInColon(above.at(-1)?.text ?? '')
  /** A lead-in that nothing has followed yet. */
  const waiting = (): Frame[] => (isLast(above) && isOpen() ? above.slice(-MAX_CHAIN) : [])

  for (const block of blocks) {
    const { kind, text, level } = block
    if (kind === 'heading') {
      const outer = headings.at(-1)?.level ?? 0
      const introducing = waiting().map((frame) => ({ ...frame, level: Math.max(outer, level - 0.5) }))
      headings = [...headings, ...introducing].filter((heading) => heading.level < level)
      headings.push({ level, text: oneLine(text), block })
      labels = above = []
      last = undefined
    } else if (kind === 'list') {
      // "- Never:" with no sub-items introduces the items after it.
      let opener: Frame[] = []
      for (const item of block.children) {
        const [head, ...more] = item.children
        if (!head) continue
        const opens = more.length === 0 && head.kind === 'paragraph' && endsInColon(head.text)
        add(item, opens ? above : [...above, ...opener], block)
        if (opens) opener = [{ text: shortened(head.text), block: item }]
      }
    } else if (kind === 'code' && last) {
      if (last.examples.length === 0) {
        if (isLast(labels)) labels = answered(labels)
        above = !isOpen() ? [] : isLast(above) ? answered(above) : above
      }
      last.examples.push(block)
    } else if (kind === 'paragraph' && isLabel(text)) {
      const outer = isLast(labels) && !last?.examples.length ? labels.slice(-MAX_CHAIN) : waiting()
      labels = above = []
      add(block, [])
      labels = [...outer, { text: oneLine(text.replace(/\*\*|__/g, '')), block }]
    } else if (!isOnlyImports(text)) {
      const outer = waiting()
      add(block, isLast(above) && (kind === 'table' || isOpen()) ? above : [])
      const words = leadingWords(block)
      above = words ? [...outer, { text: shortened(words), block }] : []
    }
  }
  return placed
}

/** "Never do this:" above a code block speaks of that code, so what comes later must not read as its completion. */
function answered(frames: Frame[]): Frame[] {
  return frames.map((frame) => (frame === frames.at(-1) ? { ...frame, text: `${frame.text} […]` } : frame))
}

/** What a block says of whatever comes next. */
function leadingWords({ kind, text, children }: Block): string | undefined {
  if (kind === 'paragraph') return text
  if (kind === 'html') return FOLD_TITLE.exec(text)?.[1]?.replace(/<[^<>]*>/g, '')
  const closing = kind === 'quote' ? children.at(-1)?.text : undefined
  return closing && endsInColon(closing) ? closing : undefined
}

/** What a long paragraph says of the list below it is at its start or at its end. */
export function shortened(written: string): string {
  const paragraph = oneLine(written)
  if (paragraph.length <= MAX_LEAD_IN) return paragraph
  const sentences = [...new Intl.Segmenter('en', { granularity: 'sentence' }).segment(paragraph)]
  if (sentences.length < 3) return paragraph
  return [sentences[0], sentences.at(-1)].map((sentence) => sentence?.segment.trim()).join(' … ')
}
