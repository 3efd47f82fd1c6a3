import { syntaxTree } from '@codemirror/language'
import type { EditorState, Range } from '@codemirror/state'
import { Decoration, type WidgetType } from '@codemirror/view'
import { linkTitle } from '../../../app/note-links'
import { readCallout, type Callout } from '../../../ui/markdown/callouts'
import { embedAlt, IMAGE_NAME } from '../../../ui/markdown/link-target'
import { wikiLinkAt } from '../../../../src-main/notes/wiki-links'
import { linkOf, notePath, type SyntaxNode } from './links'
import { deadLinksIn } from './problems'
import { WIDE } from './table-text'
import { ImageWidget, RenderedWidget, ShapeWidget, TaskWidget, TitleWidget } from './widgets'

interface Stretch {
  from: number
  to: number
}

const LINE_CLASSES: Record<string, string> = {
  Frontmatter: 'cm-front-matter',
  FencedCode: 'cm-code-block',
  CodeBlock: 'cm-code-block',
  Table: 'cm-table-source',
  Blockquote: 'cm-quote',
}
const INLINE_MARKS = new Set(['EmphasisMark', 'StrikethroughMark'])
const HEADING = /^(?:ATX|Setext)Heading(\d)$/
const WIDE_RUN = new RegExp(`${WIDE.source}+`, 'gu')

export function calloutOf(state: EditorState, { name, from }: SyntaxNode): Callout | undefined {
  return name === 'Blockquote' ? readCallout(state.sliceDoc(from + 1, state.doc.lineAt(from).to)) : undefined
}

/** Collects the decorations of a stretch of a note. Markup is hidden only where `isRevealed` says no. */
export class Decorator {
  readonly ranges: Range<Decoration>[] = []
  private readonly deadLinks: number[]
  /** The last one entered. */
  private table?: Stretch

  constructor(
    private readonly state: EditorState,
    private readonly isRevealed: (stretch: Stretch) => boolean,
  ) {
    this.deadLinks = deadLinksIn(state)
  }

  decorate(visible: Stretch): void {
    syntaxTree(this.state).iterate({ ...visible, enter: ({ node }) => this.enter(node, visible) })
  }

  /** Hiding a mark in a table would pull its bars out of line. */
  private showsSource(stretch: Stretch): boolean {
    return (!!this.table && stretch.from >= this.table.from && stretch.to <= this.table.to) || this.isRevealed(stretch)
  }

  private enter(node: SyntaxNode, visible: Stretch): boolean {
    const { name, parent } = node
    const level = HEADING.exec(name)?.[1]
    const lineClass = level ? `cm-heading-${level}` : LINE_CLASSES[name]
    const tone = calloutOf(this.state, node)?.kind.tone
    if (lineClass) this.classLines(node, visible, tone ? `cm-callout callout-${tone}` : lineClass)

    if (name === 'Table') this.table = node
    else if (name === 'WikiLink') this.wikiLink(node)
    else if (name === 'Link' || name === 'Image') this.markdownLink(node)
    else if (name === 'URL' && parent && linkOf(this.state, parent) === undefined) this.linkText(node, node)
    else if (name === 'TableCell') this.wideText(node)
    else if (name === 'ListMark') this.listMark(node)
    else if (name === 'InlineCode') this.mark(node, { class: 'cm-inline-code' })
    else if (name === 'HorizontalRule') this.replace(node, node, new ShapeWidget('cm-rule'))
    else if (name === 'Escape') this.replace(node, { from: node.from, to: node.from + 1 })
    else if (name === 'QuoteMark') this.hideWithSpace(node)
    else if (name === 'HeaderMark' && parent?.name.startsWith('ATX')) this.hideWithSpace(node)
    else if (parent && (INLINE_MARKS.has(name) || (name === 'CodeMark' && parent.name === 'InlineCode'))) {
      this.replace(parent, node)
    }
    return name !== 'Frontmatter' && name !== 'Image'
  }

  private classLines(node: Stretch, visible: Stretch, className: string): void {
    const { doc } = this.state
    const [first, last] = [doc.lineAt(node.from).number, doc.lineAt(Math.max(node.from, node.to - 1)).number]
    const end = Math.min(last, doc.lineAt(visible.to).number)
    for (let line = Math.max(first, doc.lineAt(visible.from).number); line <= end; line++) {
      const edges = `${line === first ? ' cm-first' : ''}${line === last ? ' cm-last' : ''}`
      this.ranges.push(Decoration.line({ class: className + edges }).range(doc.line(line).from))
    }
  }

  private mark({ from, to }: Stretch, spec: Parameters<typeof Decoration.mark>[0]): void {
    if (from < to) this.ranges.push(Decoration.mark(spec).range(from, to))
  }

  /** Hides a part of `owner`, or puts a widget in its place. A view plugin may not hide a line break. */
  private replace(owner: Stretch, { from, to }: Stretch, widget?: WidgetType): void {
    if (from >= to || this.showsSource(owner) || to > this.state.doc.lineAt(from).to) return
    this.ranges.push(Decoration.replace({ widget }).range(from, to))
  }

  private hideWithSpace({ from, to }: Stretch): void {
    const space = this.state.sliceDoc(to, to + 1) === ' ' ? 1 : 0
    this.replace(this.state.doc.lineAt(from), { from, to: to + space })
  }

  /** Fonts draw Chinese narrower than the two columns that a table's alignment gives it. */
  private wideText({ from, to }: Stretch): void {
    for (const { 0: run, index } of this.state.sliceDoc(from, to).matchAll(WIDE_RUN)) {
      this.mark({ from: from + index, to: from + index + run.length }, { class: 'cm-wide' })
    }
  }

  private listMark(node: SyntaxNode): void {
    const isBullet = node.parent?.parent?.name === 'BulletList'
    const box = node.nextSibling?.getChild('TaskMarker')
    if (box) {
      const whole = { from: isBullet ? node.from : box.from, to: box.to }
      const done = this.state.sliceDoc(box.from, box.to) !== '[ ]'
      this.replace(whole, whole, new TaskWidget(done, whole.to - whole.from))
    } else if (isBullet) this.replace(node, node, new ShapeWidget('cm-bullet'))
  }

  private isDead({ from, to }: Stretch): boolean {
    return this.deadLinks.some((at) => at >= from && at < to)
  }

  /** Shows a link as its `label` alone. */
  private linkText(node: SyntaxNode, label: Stretch): void {
    if (label.from >= label.to) return
    const attributes = this.showsSource(node) ? undefined : { 'data-link': linkOf(this.state, node) ?? '' }
    this.mark(label, { class: this.isDead(node) ? 'cm-link dead-link' : 'cm-link', attributes })
    this.replace(node, { from: node.from, to: label.from })
    this.replace(node, { from: label.to, to: node.to })
  }

  private image(node: Stretch, source: string, alt: string): void {
    this.replace(node, node, new ImageWidget(source, alt, this.state.facet(notePath)))
  }

  private wikiLink(node: SyntaxNode): void {
    const found = wikiLinkAt(this.state.sliceDoc(node.from, node.to))
    if (!found) return
    const { target } = found
    const title =
      this.showsSource(node) || this.isDead(node) ? undefined : linkTitle(found.link, this.state.facet(notePath))
    if (found.embed && IMAGE_NAME.test(target)) this.image(node, target, embedAlt(found))
    else if (found.embed && !this.showsSource(node)) {
      this.replace(node, node, new RenderedWidget(`!${found.link}`, this.state.facet(notePath), true))
    } else if (title) this.replace(node, node, new TitleWidget(title, found.link))
    else this.linkText(node, { from: node.to - 2 - found.label.length, to: node.to - 2 })
  }

  private markdownLink(node: SyntaxNode): void {
    const [opening, closing] = node.getChildren('LinkMark')
    const address = linkOf(this.state, node)
    if (!opening || !closing || address === undefined) return
    if (node.name === 'Image') this.image(node, address, this.state.sliceDoc(opening.to, closing.from))
    else this.linkText(node, { from: opening.to, to: closing.from })
  }
}
