import { history, isolateHistory } from '@codemirror/commands'
import { diff } from '@codemirror/merge'
import { Annotation, Compartment, Facet, type Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import type { OpenDocument } from '../../../app/documents/open-document'

const fromDocument = Annotation.define<true>()
const undoing = new Compartment()
/** The reload of the document at which the steps of Undo begin. */
const undoStart = Facet.define<number, number | undefined>({ combine: ([reloads]) => reloads })
const undoFrom = (reloads: number): Extension => [history(), undoStart.of(reloads)]

/** Hands what is typed to the document, and gives Undo its whole earlier versions. */
export function syncWith(document: OpenDocument): Extension {
  return [
    undoing.of(undoFrom(document.reloads)),
    EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some((change) => change.docChanged && !change.annotation(fromDocument))) {
        document.edit(state.doc.toString())
      }
    }),
    EditorView.domEventObservers({
      compositionstart: () => document.setComposing(true),
      compositionend: () => document.setComposing(false),
      blur: () => document.setComposing(false),
    }),
  ]
}

/** Brings the view up to the document by small changes, so that the cursor and the scroll position stay. */
export function catchUp(view: Pick<EditorView, 'state' | 'dispatch'>, { text, reloads }: OpenDocument): void {
  // Steps that were made on another text would, replayed on this one, give a mixture that nobody wrote.
  const wasReloaded = view.state.facet(undoStart) !== reloads
  if (wasReloaded) view.dispatch({ effects: undoing.reconfigure([]) })
  const shown = view.state.doc.toString()
  if (shown !== text) {
    view.dispatch({
      changes: diff(shown, text, { scanLimit: 5000 }).map(({ fromA, toA, fromB, toB }) => ({
        from: fromA,
        to: toA,
        insert: text.slice(fromB, toB),
      })),
      annotations: [fromDocument.of(true), isolateHistory.of('full')],
    })
  }
  if (wasReloaded) view.dispatch({ effects: undoing.reconfigure(undoFrom(reloads)) })
}
