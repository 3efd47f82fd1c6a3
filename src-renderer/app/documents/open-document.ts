import { promiseTimeout } from '@vueuse/core'
import { causeOf, type Failure, type Result } from '../../../src-main/base/errors'
import { stemOf } from '../../../src-main/notes/layout'
import type { Output } from '../../../src-main/operations/table'
import { call } from '../bridge'
import { showToast } from '../toasts'
import { t } from './messages'
import { dropDraft, findDraft, keepDraft } from './drafts'

export type DiskVersion = Output<'readNote'>

const AUTOSAVE_MS = 1000
/** Some editors save by moving the file away and writing it anew. */
const MISSING_PATIENCE_MS = 250
let lastKey = 0

function reportDraftFailure(error: unknown): undefined {
  showToast(t('draftFailed', { cause: causeOf(error) }), { tone: 'error' })
}

/** One file being edited: its text, what the disk last held, and what stands between them. The store makes it reactive. */
export class OpenDocument {
  /** Stays the same when the file moves. */
  readonly key = ++lastKey
  loaded = false
  /** With LF endings. Change it through `edit`. */
  text = ''
  /** The version on disk that `text` was made from. */
  base = ''
  editable = false
  /** Why the whole vault is read-only. */
  locked: string | undefined = undefined
  /** Whether `text` last changed by a reload, which Undo must not take back. */
  reloaded = false
  deleted = false
  /** A newer version on disk than the one that was edited. Nothing is saved until the user settles it. */
  conflict: DiskVersion | undefined = undefined
  readFailure: Failure | undefined = undefined
  saveFailure: Failure | undefined = undefined

  private id = ''
  private revision: string | null = null
  private composing = false
  private refreshPostponed = false
  private closed = false
  private timer: ReturnType<typeof setTimeout> | undefined = undefined
  private queue: Promise<void> = Promise.resolve()

  constructor(
    readonly projectId: string,
    readonly root: string,
    public path: string,
    /** Asked before the document follows its file to another path. */
    private readonly mayMove: (document: OpenDocument, path: string) => boolean,
  ) {}

  get dirty(): boolean {
    return this.text !== this.base
  }

  /** Whether it holds edits that autosave cannot put on disk. */
  get stuck(): boolean {
    return this.conflict !== undefined || (this.dirty && (this.deleted || this.saveFailure !== undefined))
  }

  /** Takes the whole new text. Editors change only what differs, as one step of Undo, and autosave follows. */
  edit(text: string): void {
    if (!this.editable || text === this.text) return
    this.reloaded = false
    this.text = text
    this.updateDraft()
    this.saveSoon()
  }

  /** Half-composed text is not saved, and a reload would end the composition. */
  setComposing(composing: boolean): void {
    this.composing = composing
    if (composing) return
    if (this.refreshPostponed) void this.refresh()
    this.saveSoon()
  }

  /** Resolves when the reads and saves asked for so far are done. */
  settled(): Promise<void> {
    return this.queue
  }

  refresh(): Promise<void> {
    return this.inTurn(() => this.compareWithDisk())
  }

  save(): Promise<void> {
    clearTimeout(this.timer)
    return this.inTurn(async () => {
      if (this.dirty && !this.conflict && !this.deleted && !this.composing) await this.write(this.revision)
    })
  }

  /** Writes a deleted file anew. */
  restore(): Promise<void> {
    return this.inTurn(() => this.write(null))
  }

  /** Ends a conflict with the text that the user chose after seeing `seen`. */
  settle(seen: DiskVersion, text: string): Promise<void> {
    this.rebase(seen)
    this.reloaded = false
    this.text = text
    this.updateDraft()
    void this.save()
    return this.refresh()
  }

  /** Gives up whatever is not saved. */
  close(): void {
    this.closed = true
    clearTimeout(this.timer)
    dropDraft(this.root, this.path).catch(reportDraftFailure)
  }

  /** One at a time, so that our own save is never mistaken for an outside change. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(() => (this.closed ? undefined : work()))
    return this.queue
  }

  private saveSoon(): void {
    clearTimeout(this.timer)
    if (this.dirty) this.timer = setTimeout(() => void this.save(), AUTOSAVE_MS)
  }

  private updateDraft(): void {
    if (this.closed) return
    const { root, path, text, base, revision } = this
    const needed = this.dirty || (this.deleted && this.editable)
    ;(needed ? keepDraft({ root, path, text, base, revision }) : dropDraft(root, path)).catch(reportDraftFailure)
  }

  private rebase({ text, revision, editable, locked }: DiskVersion): void {
    this.base = text
    this.revision = revision
    this.editable = editable
    this.locked = locked
    this.conflict = undefined
    this.saveFailure = undefined
  }

  private async write(revision: string | null): Promise<void> {
    const { path, text } = this
    const saved = await call(this.projectId, 'saveNote', { path, text, revision })
    this.saveFailure = saved.ok || saved.error.code === 'conflict' ? undefined : saved.error
    if (saved.ok) {
      this.base = text
      this.revision = saved.value.revision
      this.deleted = false
      this.updateDraft()
      this.saveSoon()
    } else if (saved.error.code === 'conflict') await this.compareWithDisk()
  }

  private async recoverDraft(): Promise<void> {
    const draft = await findDraft(this.root, this.path).catch(reportDraftFailure)
    if (!draft) return
    this.text = draft.text
    this.base = draft.base
    this.revision = draft.revision
    this.editable = this.loaded = true
  }

  private async compareWithDisk(): Promise<void> {
    if (!this.loaded) await this.recoverDraft()
    const found = await this.locate()
    this.refreshPostponed = this.composing
    if (this.composing || this.closed) return

    this.deleted = this.loaded && !found.ok && found.error.code === 'not-found'
    this.readFailure = found.ok || this.deleted ? undefined : found.error
    if (found.ok) this.accept(found.value)
    else if (this.deleted) this.conflict = undefined
    if (this.loaded) this.updateDraft()
  }

  private accept(disk: DiskVersion): void {
    this.id = disk.id
    this.loaded = true
    if (!this.dirty || this.text === disk.text) {
      if (this.text !== disk.text) this.reloaded = true
      this.text = disk.text
      this.rebase(disk)
    } else if (disk.editable && disk.text === this.base) {
      this.rebase(disk)
      this.saveSoon()
    } else if (disk.revision !== this.conflict?.revision) this.conflict = disk
  }

  private read(path: string): Promise<Result<DiskVersion>> {
    return call(this.projectId, 'readNote', { path })
  }

  /** Reads the file, wherever it now is. */
  private async locate(): Promise<Result<DiskVersion>> {
    const first = await this.read(this.path)
    if (first.ok || first.error.code !== 'not-found') return first
    if (this.loaded) await promiseTimeout(MISSING_PATIENCE_MS)
    const second = await this.read(this.path)
    if (second.ok) return second

    const moved = await this.findElsewhere()
    if (!moved || !this.mayMove(this, moved.path)) return second
    dropDraft(this.root, this.path).catch(reportDraftFailure)
    this.path = moved.path
    return { ok: true, value: moved }
  }

  private async findElsewhere(): Promise<DiskVersion | undefined> {
    const id = this.id || stemOf(this.path)
    const shown = await call(this.projectId, 'show', { id })
    const found = shown.ok && shown.value.path !== this.path ? await this.read(shown.value.path) : undefined
    if (!found?.ok) return undefined
    // A mere copy that shares the id is another note.
    const { path, revision } = found.value
    const isSameNote = stemOf(path) === stemOf(this.path) || revision === this.revision || found.value.id !== id
    return isSameNote ? found.value : undefined
  }
}
