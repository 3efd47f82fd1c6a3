import { syntaxTree } from '@codemirror/language'
import { StateField, type EditorState, type Extension } from '@codemirror/state'
import { Decoration, EditorView, keymap, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view'
import { Decorator } from './decorate'
import { foldedFrontMatter } from './front-matter'
import { notePath } from './links'
import { TableWidget } from './widgets'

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

function findTables(state: EditorState): DecorationSet {
  const found = []
  const body = syntaxTree(state).topNode.lastChild
  for (const table of body?.getChildren('Table') ?? []) {
    if (isSelected(state, table)) continue
    const widget = new TableWidget(state.sliceDoc(table.from, table.to), state.facet(notePath))
    found.push(Decoration.replace({ widget, block: true }).range(state.doc.lineAt(table.from).from, table.to))
  }
  return Decoration.set(found)
}

/** A field, because only state may replace whole lines. */
const tables = StateField.define<DecorationSet>({
  create: findTables,
  update: (_, { state }) => findTables(state),
  provide: (field) => EditorView.decorations.from(field),
})

/** The arrow keys would otherwise step over a rendered table. */
function enterTable(view: EditorView, forward: boolean): boolean {
  const { state } = view
  const cursor = state.selection.main
  const line = state.doc.lineAt(cursor.head)
  const landing = view.moveVertically(cursor, forward).head
  if (landing >= line.from && landing <= line.to) return false
  const anchor = forward ? line.to + 1 : line.from - 1
  let isTable = false
  state.field(tables).between(anchor, anchor, () => void (isTable = true))
  if (isTable) view.dispatch({ selection: { anchor }, scrollIntoView: true })
  return isTable
}

export const sourceMode: Extension = [inlineDecorations(false), EditorView.editorAttributes.of({ class: 'cm-source' })]

export const livePreview: Extension = [
  inlineDecorations(true),
  tables,
  foldedFrontMatter,
  keymap.of([
    { key: 'ArrowDown', run: (view) => enterTable(view, true) },
    { key: 'ArrowUp', run: (view) => enterTable(view, false) },
  ]),
]
