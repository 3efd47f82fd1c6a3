import { forEachDiagnostic } from '@codemirror/lint'
import { EditorState, Facet, StateEffect, StateField, type Extension } from '@codemirror/state'
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view'
import { bodyStart, opensWithTitle } from '../../../app/documents/note-parts'
import { t } from '../messages'

interface Block {
  /** The end of the closing line, or 0 without front matter. */
  end: number
  bodyHasTitle: boolean
}

interface Fold extends Block {
  open: boolean
  decorations: DecorationSet
}

/** Heads the page, since the line that states it is folded away. */
export const noteTitle = Facet.define<string, string>({ combine: ([title]) => title ?? '' })
const setOpen = StateEffect.define<boolean>()

class HeaderWidget extends WidgetType {
  constructor(private readonly shown: { title: string; label: string; problems: string; open: boolean }) {
    super()
  }

  override eq(other: HeaderWidget): boolean {
    return JSON.stringify(other.shown) === JSON.stringify(this.shown)
  }

  toDOM(view: EditorView): HTMLElement {
    const { title, label, problems, open } = this.shown
    const header = Object.assign(document.createElement('div'), { className: 'cm-note-header' })
    const button = Object.assign(document.createElement('button'), {
      type: 'button',
      className: 'meta',
      textContent: label,
      ariaExpanded: String(open),
      onmousedown: (event: MouseEvent) => event.preventDefault(),
      onclick: () => toggleFrontMatter(view),
    })
    if (problems) button.append(Object.assign(document.createElement('span'), { textContent: problems }))
    if (title) header.append(Object.assign(document.createElement('h1'), { textContent: title }))
    header.append(button)
    return header
  }
}

function measure({ doc }: EditorState): Block {
  const text = doc.toString()
  const start = bodyStart(text)
  return { end: text[start - 1] === '\n' ? start - 1 : start, bodyHasTitle: opensWithTitle(text.slice(start)) }
}

/** Opens under the cursor, and then stays open: folding by itself would move the text under a click. */
function foldOf(state: EditorState, { end, bodyHasTitle }: Block, wanted: boolean): Fold {
  if (end === 0) return { end, bodyHasTitle, open: wanted, decorations: Decoration.none }
  const open = wanted || state.selection.ranges.some(({ from }) => from <= end)
  let count = 0
  forEachDiagnostic(state, ({ severity }, from) => {
    if (from <= end && severity !== 'info') count++
  })
  const widget = new HeaderWidget({
    title: bodyHasTitle ? '' : state.facet(noteTitle),
    label: t('frontMatter'),
    problems: count > 0 ? t('problemCount', { n: count }) : '',
    open,
  })
  const header = open
    ? Decoration.widget({ widget, block: true, side: -1 }).range(0)
    : Decoration.replace({ widget, block: true }).range(0, end)
  return { end, bodyHasTitle, open, decorations: Decoration.set(header) }
}

const fold = StateField.define<Fold>({
  create: (state) => foldOf(state, measure(state), false),
  update(before, change) {
    // Replace all must not edit what cannot be seen.
    const isEdited = change.isUserEvent('input') && before.end > 0 && change.changes.touchesRange(0, before.end)
    const asked = change.effects.find((effect) => effect.is(setOpen))?.value
    const block = change.docChanged ? measure(change.state) : before
    return foldOf(change.state, block, asked ?? (before.open || Boolean(isEdited)))
  },
  provide: (field) => EditorView.decorations.from(field, ({ decorations }) => decorations),
})

/** Backspace at the top of the body, or a line moved up from there, would break the closing line unseen. */
const guardFolded = EditorState.transactionFilter.of((change) => {
  const { open, end } = change.startState.field(fold)
  const isBlind = !open && end > 0 && (change.isUserEvent('delete') || change.isUserEvent('move'))
  return isBlind && change.changes.touchesRange(0, end) ? [] : change
})

export function toggleFrontMatter(view: EditorView): void {
  const { selection, doc } = view.state
  const current = view.state.field(fold, false)
  if (!current?.end) return
  const isInside = selection.ranges.some(({ from }) => from <= current.end)
  view.dispatch({
    effects: setOpen.of(!current.open),
    selection: isInside ? { anchor: Math.min(current.end + 1, doc.length) } : undefined,
  })
  view.focus()
}

/** Folds the front matter to one line, because the inspector's form shows the same fields. */
export const foldedFrontMatter: Extension = [fold, guardFolded]
