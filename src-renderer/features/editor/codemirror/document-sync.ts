import { isolateHistory } from '@codemirror/commands'
import { diff } from '@codemirror/merge'
import { Annotation, Transaction, type Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import type { OpenDocument } from '../../../app/documents/open-document'

const fromDocument = Annotation.define<true>()

/** Hands what is typed to the document. */
export function reportEdits(document: OpenDocument): Extension {
  return [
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
export function catchUp(view: EditorView, { text, reloaded }: OpenDocument): void {
  const shown = view.state.doc.toString()
  if (shown === text) return
  view.dispatch({
    changes: diff(shown, text, { scanLimit: 5000 }).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: text.slice(fromB, toB),
    })),
    annotations: [fromDocument.of(true), Transaction.addToHistory.of(!reloaded), isolateHistory.of('full')],
  })
}
