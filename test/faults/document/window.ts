import { redo, undo } from '@codemirror/commands'
import { EditorState, Transaction, type TransactionSpec } from '@codemirror/state'
import { shallowReactive, watch } from 'vue'
import type { Result } from '../../../src-main/base/errors'
import { readForm } from '../../../src-main/notes/form'
import { FormField } from '../../../src-renderer/app/documents/form-field'
import type { DocumentHost, Draft } from '../../../src-renderer/app/documents/host'
import { OpenDocument } from '../../../src-renderer/app/documents/open-document'
import { catchUp, syncWith } from '../../../src-renderer/features/editor/codemirror/document-sync'
import type { scratchProject } from '../../support/projects'

export const FIELDS = ['title', 'summary'] as const

/** One life of the studio's page: the real document, editor state and form fields, without their pixels. */
export class StudioWindow {
  readonly document: OpenDocument
  readonly fields: Record<(typeof FIELDS)[number], FormField>
  /** Every whole text that the document has had. */
  readonly versions = new Set<string>()
  readonly warnings: string[] = []
  private state: EditorState
  private alive = true
  private readonly calls = new Set<Promise<unknown>>()

  constructor(scratch: ReturnType<typeof scratchProject>, drafts: Map<string, Draft>, path: string) {
    const host: DocumentHost = {
      call: async (name, input) => {
        const answer = scratch.dispatch(name, input, { face: 'studio' })
        this.calls.add(answer)
        await answer
        this.calls.delete(answer)
        return this.alive ? answer : new Promise<Result<never>>(() => {})
      },
      findDraft: (at) => Promise.resolve(drafts.get(at)),
      keepDraft: (draft) => void (this.alive && drafts.set(draft.path, structuredClone(draft))),
      dropDraft: (at) => void (this.alive && drafts.delete(at)),
      mayMove: () => true,
      waitForFile: () => Promise.resolve(),
      warn: (_, cause) => void this.warnings.push(cause),
    }
    const document = (this.document = shallowReactive(new OpenDocument('project', scratch.root, path, host)))
    const fieldOf = (field: string) =>
      new FormField(
        () => document,
        (value) => ({ action: 'set', field, value }),
      )
    this.fields = { title: fieldOf('title'), summary: fieldOf('summary') }
    this.state = EditorState.create({ extensions: syncWith(document) })
    watch(
      () => document.text,
      (text) => this.versions.add(text),
      { flush: 'sync' },
    )
  }

  get shown(): string {
    return this.state.doc.toString()
  }

  /** An editor is made once the note is loaded. */
  async load(): Promise<void> {
    const { document } = this
    await document.refresh()
    this.state = EditorState.create({ doc: document.text, extensions: syncWith(document) })
    watch([() => document.text, () => document.reloads], () => catchUp(this.view(), document))
    this.drawForm()
  }

  /** The form is a question to the engine, and so may lag behind the text. */
  drawForm(): void {
    const { values, head } = readForm(this.document.text)
    for (const name of FIELDS) this.fields[name].show(values[name] ?? '', head)
  }

  type(from: number, to: number, insert: string): void {
    this.view().dispatch({ changes: { from, to, insert }, userEvent: 'input.paste' })
    this.document.edit(this.shown)
  }

  travel(direction: 'undo' | 'redo'): void {
    ;({ undo, redo })[direction](this.view())
    this.document.edit(this.shown)
  }

  /** Requests that were sent still reach the engine, and their answers reach nobody. */
  async die(): Promise<void> {
    this.alive = false
    await Promise.all(this.calls)
  }

  private view() {
    const stateNow = () => this.state
    return {
      get state() {
        return stateNow()
      },
      dispatch: (change: Transaction | TransactionSpec) => {
        this.state = (change instanceof Transaction ? change : this.state.update(change)).state
      },
    }
  }
}
