import type { Failure } from '../../../src-main/base/errors'
import type { FormEdit } from '../../../src-main/notes/form'
import type { FieldChange } from './host'
import type { OpenDocument, UnsentField } from './open-document'

/** What was typed, as far as it can be told: `unfinished` waits for Enter or for leaving, `unreadable` is no value. */
export type Typed = 'ready' | 'unfinished' | 'unreadable'

/**
 * One typed field of a note's form. It follows the note except while it holds text that the document has not taken,
 * and it knows which version that text was typed over.
 */
export class FormField implements UnsentField {
  /** What the control shows. */
  text = ''
  refusal: Failure | undefined = undefined

  private typed: Typed = 'ready'
  private seen = ''
  private latest = { value: '', head: '' }
  /** How the note reads after our last edit. A value that was tidied on the way must not replace what is being typed. */
  private echo: { head: string; value?: string } | undefined = undefined
  private holder: OpenDocument | undefined = undefined
  private keystrokes = 0
  private sent = 0
  private sending = Promise.resolve()

  constructor(
    private readonly openDocument: () => OpenDocument | undefined,
    private readonly toEdit: (text: string) => FormEdit,
  ) {}

  get unsent(): boolean {
    return this.holder !== undefined
  }

  get change(): FieldChange | undefined {
    return this.typed === 'ready' ? { edit: this.toEdit(this.text), seen: this.seen } : undefined
  }

  /** The field's value in the front matter `head`. */
  show(value: string, head: string): void {
    this.latest = { value, head }
    if (this.echo?.head === head) this.echo.value = value
    if (this.unsent) return
    if (value !== this.echo?.value) {
      this.text = value
      this.echo = undefined
    }
    this.seen = head
  }

  type(text: string, typed: Typed = 'ready'): void {
    this.text = text
    this.typed = typed
    this.keystrokes++
    if (!this.holder || this.holder.closed) this.holder = this.openDocument()
    this.holder?.hold(this)
  }

  flush(): void {
    if (this.typed === 'ready') void this.commit()
  }

  /** Hands the text to the document. If that refuses, the text stays, and `refusal` says why. */
  commit(): Promise<void> {
    const { holder, keystrokes } = this
    if (!holder || this.typed === 'unreadable' || keystrokes === this.sent) return this.sending
    this.sent = keystrokes
    const { text } = this
    // Asked in its turn, when the commit before it has brought `seen` up to date.
    const change = (): FieldChange => ({ edit: this.toEdit(text), seen: this.seen })
    this.sending = holder
      .editField(change, (head) => this.taken(head, keystrokes))
      .then((refusal) => {
        this.refusal = this.unsent ? refusal : undefined
        if (refusal && this.sent === keystrokes) this.sent = 0
      })
    return this.sending
  }

  /** Shows the value as the note has it, once what was typed has been taken. */
  tidy(): void {
    if (this.unsent) return
    const isCurrent = this.echo?.value !== undefined
    this.echo = undefined
    if (isCurrent) this.text = this.latest.value
  }

  /** Gives up what was typed. */
  revert(): void {
    this.release()
    this.refusal = this.echo = undefined
    this.show(this.latest.value, this.latest.head)
  }

  private taken(head: string, keystrokes: number): void {
    this.seen = head
    this.echo = { head, value: head === this.latest.head ? this.latest.value : undefined }
    if (keystrokes === this.keystrokes) this.release()
  }

  private release(): void {
    this.holder?.release(this)
    this.holder = undefined
  }
}
