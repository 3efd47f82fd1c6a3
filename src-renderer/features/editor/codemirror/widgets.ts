import { WidgetType, type EditorView } from '@codemirror/view'
import { noteImage } from '../../../app/note-links'
import { renderMarkdown } from '../../../app/render-markdown'
import { t } from '../messages'
import { tableAt } from './table-commands'

/** Stands for a mark that has a shape of its own: a bullet, a rule. */
export class ShapeWidget extends WidgetType {
  constructor(private readonly className: string) {
    super()
  }

  override eq(other: ShapeWidget): boolean {
    return other.className === this.className
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('span'), { className: this.className })
  }

  override ignoreEvent(): boolean {
    return false
  }
}

/** Replaces a task's `- [ ]`, which is `length` long. */
export class TaskWidget extends WidgetType {
  constructor(
    private readonly done: boolean,
    private readonly length: number,
  ) {
    super()
  }

  override eq(other: TaskWidget): boolean {
    return other.done === this.done && other.length === this.length
  }

  toDOM(view: EditorView): HTMLElement {
    const box = Object.assign(document.createElement('input'), {
      type: 'checkbox',
      className: 'cm-task',
      checked: this.done,
      ariaLabel: t('task'),
      disabled: view.state.readOnly,
    })
    box.onmousedown = (event) => event.preventDefault()
    box.onclick = () => {
      const from = view.posAtDOM(box) + this.length - 2
      view.dispatch({ changes: { from, to: from + 1, insert: this.done ? ' ' : 'x' }, userEvent: 'input' })
    }
    return box
  }
}

/** A wiki link, shown as its note's title. */
export class TitleWidget extends WidgetType {
  constructor(
    private readonly title: string,
    private readonly link: string,
  ) {
    super()
  }

  override eq(other: TitleWidget): boolean {
    return other.title === this.title && other.link === this.link
  }

  toDOM(): HTMLElement {
    const shown = Object.assign(document.createElement('span'), { className: 'cm-link', textContent: this.title })
    shown.dataset.link = this.link
    return shown
  }

  override ignoreEvent(): boolean {
    return false
  }
}

export class ImageWidget extends WidgetType {
  constructor(
    private readonly source: string,
    private readonly alt: string,
    private readonly path: string,
  ) {
    super()
  }

  override eq(other: ImageWidget): boolean {
    return other.source === this.source && other.alt === this.alt && other.path === this.path
  }

  toDOM(view: EditorView): HTMLElement {
    const image = noteImage(this.source, this.alt, this.path)
    image.addEventListener('load', () => view.requestMeasure(), { capture: true })
    return image
  }

  override ignoreEvent(): boolean {
    return false
  }
}

/** Where in the note a click on rendered Markdown points: the end of a table's cell, or else of the block's first line. */
function clickedPosition(view: EditorView, root: HTMLElement, target: Element): number {
  const { state } = view
  const start = state.doc.lineAt(view.posAtDOM(root)).number
  // Lines and cells inside an embed belong to another note.
  const own = [...root.querySelectorAll('.embed')].find((embed) => embed.contains(target)) ?? target
  const offset = Number(own.closest<HTMLElement>('[data-line]')?.dataset.line ?? 0)
  const { to } = state.doc.line(Math.min(start + offset, state.doc.lines))
  const column = own.closest<HTMLTableCellElement>('td, th')?.cellIndex
  const table = tableAt(state, to)
  return (column === undefined ? undefined : table?.cells[table.row]?.[column]?.to) ?? to
}

/** A table, callout, diagram or embed, as reading mode shows it. A click puts the cursor there, which shows the source. */
export class RenderedWidget extends WidgetType {
  private static readonly observers = new WeakMap<HTMLElement, ResizeObserver>()

  constructor(
    private readonly source: string,
    private readonly path: string,
    private readonly isInline = false,
  ) {
    super()
  }

  override eq(other: RenderedWidget): boolean {
    return other.source === this.source && other.path === this.path
  }

  toDOM(view: EditorView): HTMLElement {
    const root = renderMarkdown(this.source, this.path)
    root.classList.toggle('cm-embed', this.isInline)
    root.onmousedown = (event) => {
      if (!(event.target instanceof Element)) return
      const isOnScrollbar = event.target.matches('.diagram') && event.offsetY >= event.target.clientHeight
      if (isOnScrollbar) return
      event.preventDefault()
      if (event.target.closest('a, summary')) return
      const anchor = this.isInline
        ? view.posAtDOM(root) + this.source.length
        : clickedPosition(view, root, event.target)
      view.dispatch({ selection: { anchor } })
      view.focus()
    }
    // Diagrams, embeds and images arrive later, and callouts fold.
    const observer = new ResizeObserver(() => view.requestMeasure())
    observer.observe(root)
    RenderedWidget.observers.set(root, observer)
    return root
  }

  override destroy(root: HTMLElement): void {
    RenderedWidget.observers.get(root)?.disconnect()
  }
}
