import { WidgetType, type EditorView } from '@codemirror/view'
import { noteImage } from '../../../app/note-links'
import { renderMarkdown } from '../../../app/render-markdown'
import { t } from '../messages'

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

/** A rendered table. A click on a row puts the cursor on that row's line, which shows the source. */
export class TableWidget extends WidgetType {
  constructor(
    private readonly source: string,
    private readonly path: string,
  ) {
    super()
  }

  override eq(other: TableWidget): boolean {
    return other.source === this.source && other.path === this.path
  }

  toDOM(view: EditorView): HTMLElement {
    const table = renderMarkdown(this.source, this.path)
    table.onmousedown = (event) => {
      if (!(event.target instanceof Element) || event.target.closest('a')) return
      event.preventDefault()
      const row = event.target.closest('tr')?.rowIndex ?? 0
      const { doc } = view.state
      const line = doc.lineAt(view.posAtDOM(table)).number + (row === 0 ? 0 : row + 1)
      view.dispatch({ selection: { anchor: doc.line(line).to } })
      view.focus()
    }
    return table
  }
}
