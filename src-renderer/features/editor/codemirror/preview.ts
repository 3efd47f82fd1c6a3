import { syntaxTree } from '@codemirror/language'
import { StateField, type EditorState, type Extension } from '@codemirror/state'
import { Decoration, EditorView, keymap, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view'
import { calloutOf, Decorator } from './decorate'
import { foldedFrontMatter } from './front-matter'
import { notePath, type SyntaxNode } from './links'
import { RenderedWidget } from './widgets'

function isSelected({ selection }: EditorState, { from, to }: { from: number; to: number }): boolean {
  return selection.ranges.some((range) => range.from <= to && range.to >= from)
}

function inlineDecorations(live: boolean): Extension {
  function build({ state, viewport }: EditorView): DecorationSet {
    const decorator = new Decorator(state, (stretch) => !live || isSelected(state, stretch))
    decorator.decorate(viewport)
    return Decoration.set(decorator.ranges, true)
  }

  return ViewPlugin.define(
    (view) => ({
      decorations: build(view),
      update({ view, changes, transactions, viewportChanged }: ViewUpdate) {
        // Redrawing the text around an input method's composition would end it.
        if (view.compositionStarted && view.composing) this.decorations = this.decorations.map(changes)
        else if (transactions.length > 0 || viewportChanged) this.decorations = build(view)
      },
    }),
    { decorations: ({ decorations }) => decorations },
  )
}

function isRendered(state: EditorState, block: SyntaxNode): boolean {
  if (block.name !== 'FencedCode') return block.name === 'Table' || calloutOf(state, block) !== undefined
  const info = block.getChild('CodeInfo')
  return !!info && /^mermaid(?:\s|$)/.test(state.sliceDoc(info.from, info.to))
}

/** The tables, callouts and diagrams that the cursor is not in. */
function findRendered(state: EditorState): DecorationSet {
  const found = []
  for (let block = syntaxTree(state).topNode.lastChild?.firstChild; block; block = block.nextSibling) {
    if (!isRendered(state, block)) continue
    const lines = { from: state.doc.lineAt(block.from).from, to: state.doc.lineAt(block.to).to }
    if (isSelected(state, lines)) continue
    const widget = new RenderedWidget(state.sliceDoc(lines.from, lines.to), state.facet(notePath))
    found.push(Decoration.replace({ widget, block: true }).range(lines.from, lines.to))
  }
  return Decoration.set(found)
}

/** A field, because only state may replace whole lines. */
const renderedBlocks = StateField.define<DecorationSet>({
  create: findRendered,
  update: (_, { state }) => findRendered(state),
  provide: (field) => EditorView.decorations.from(field),
})

/** The arrow keys would otherwise step over a rendered block. */
function enterBlock(view: EditorView, forward: boolean): boolean {
  const { state } = view
  const cursor = state.selection.main
  const line = state.doc.lineAt(cursor.head)
  const landing = view.moveVertically(cursor, forward).head
  if (landing >= line.from && landing <= line.to) return false
  const anchor = forward ? line.to + 1 : line.from - 1
  let isBlock = false
  state.field(renderedBlocks).between(anchor, anchor, () => void (isBlock = true))
  if (isBlock) view.dispatch({ selection: { anchor }, scrollIntoView: true })
  return isBlock
}

export const sourceMode: Extension = [inlineDecorations(false), EditorView.editorAttributes.of({ class: 'cm-source' })]

export const livePreview: Extension = [
  inlineDecorations(true),
  renderedBlocks,
  foldedFrontMatter,
  keymap.of([
    { key: 'ArrowDown', run: (view) => enterBlock(view, true) },
    { key: 'ArrowUp', run: (view) => enterBlock(view, false) },
  ]),
]
