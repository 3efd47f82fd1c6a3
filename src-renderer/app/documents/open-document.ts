import type { Failure } from '../../../src-main/base/errors'
import { findFile } from './find-file'
import type { DiskVersion, DocumentHost, FieldChange } from './host'
import { t } from './messages'
import { bodyStart } from './note-parts'
import { engineText } from '../../ui/engine-text/engine-text'

export type { DiskVersion }

/** A field of the form with text in it that the note does not have. */
export interface UnsentField {
  /** Undefined while the text is no value yet. */
  readonly change?: FieldChange
  /** Hands the text in, if it is one. */
  flush?(): void
}

const AUTOSAVE_MS = 1000
let lastKey = 0

/**
 * The one state of a file being edited: the version read, the edits of its text and its form, and what is on disk.
 * Whatever it replaces whole goes to the note's history first. The store makes it reactive.
 */
export class OpenDocument {
  /** Stays the same when the file moves. */
  readonly key = ++lastKey
  loaded = false
  closed = false
  /** With LF endings. Change it through `edit`. */
  text = ''
  /** The version on disk that `text` was made from. */
  base = ''
  editable = false
  /** Why the whole vault is read-only. */
  locked: string | undefined = undefined
  /** How often the disk has replaced `text`. Undo does not reach across that. */
  reloads = 0
  /** Grows when the note's history may have. */
  versionsKept = 0
  deleted = false
  /** A newer version on disk than the one that was edited. Nothing is saved until the user settles it. */
  conflict: DiskVersion | undefined = undefined
  readFailure: Failure | undefined = undefined
  saveFailure: Failure | undefined = undefined

  private unsentFields: UnsentField[] = []
  /** Each front matter that the user's own edits have left since text last came from the disk. */
  private readonly ownHeads = new Set<string>()
  private ids: string[] = []
  private revision: string | null = null
  private stored: string | undefined = undefined
  private hasDraft = false
  private composing = false
  private refreshPostponed = false
  private timer: ReturnType<typeof setTimeout> | undefined = undefined
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    readonly projectId: string,
    readonly root: string,
    public path: string,
    private readonly host: DocumentHost,
  ) {}

  get dirty(): boolean {
    return this.text !== this.base
  }

  /** Whether it or its form holds anything that the file does not. */
  get unsaved(): boolean {
    return this.dirty || this.unsentFields.length > 0
  }

  /** Whether the file is known to hold all that is shown. */
  get saved(): boolean {
    return !this.unsaved && !this.deleted && !this.conflict && !this.readFailure
  }

  /** Whether it holds edits that autosave cannot put on disk. */
  get stuck(): boolean {
    return this.conflict !== undefined || (this.dirty && (this.deleted || this.saveFailure !== undefined))
  }

  /** Takes the whole new text. Editors change only what differs, as one step of Undo, and autosave follows. */
  edit(text: string): void {
    if (!this.editable || text === this.text) return
    this.ownHeads.add(this.text.slice(0, bodyStart(this.text)))
    this.text = text
    this.updateDraft()
    this.saveSoon()
  }

  /** Answers why not, if it is refused. `onTaken` gets the new front matter, before any later change is asked for. */
  editField(change: () => FieldChange, onTaken?: (head: string) => void): Promise<Failure | undefined> {
    const done = this.queue.then(() => this.applyField(change(), onTaken))
    this.queue = done
    return done
  }

  hold(field: UnsentField): void {
    if (!this.unsentFields.includes(field)) this.unsentFields = [...this.unsentFields, field]
    this.updateDraft()
  }

  release(field: UnsentField): void {
    this.unsentFields = this.unsentFields.filter((other) => other !== field)
    this.updateDraft()
  }

  /** Half-composed text is not saved, and a reload would end the composition. */
  setComposing(composing: boolean): void {
    this.composing = composing
    if (composing) return
    if (this.refreshPostponed) void this.refresh()
    this.saveSoon()
  }

  /** Resolves when the reads and saves asked for so far are done. */
  async settled(): Promise<void> {
    await this.queue
  }

  refresh(): Promise<void> {
    return this.inTurn(() => this.compareWithDisk())
  }

  save(): Promise<void> {
    clearTimeout(this.timer)
    for (const field of this.unsentFields) field.flush?.()
    return this.inTurn(async () => {
      if (this.dirty && !this.conflict && !this.deleted && !this.composing) await this.write()
    })
  }

  /** Writes a deleted file anew, unless it has turned up meanwhile. */
  restore(): Promise<void> {
    return this.inTurn(async () => {
      await this.compareWithDisk()
      if (this.deleted) await this.write()
    })
  }

  /** Puts a whole other version in the place of the text. */
  replaceWith(text: string): Promise<void> {
    void this.inTurn(async () => {
      if (this.dirty) await this.keep(this.text, 'unsaved')
      this.edit(text)
    })
    return this.save()
  }

  /** Ends a conflict with the text that the user chose after seeing `seen`. */
  settle(seen: DiskVersion, text: string): Promise<void> {
    void this.inTurn(async () => {
      if (text !== this.text) await this.keep(this.text, 'unsaved')
      await this.keepReplaced(seen)
      this.rebase(seen)
      this.ownHeads.clear()
      this.text = text
      this.updateDraft()
    })
    void this.save()
    return this.refresh()
  }

  /** Whatever is not on disk is left to the note's history. */
  async close(): Promise<void> {
    this.closed = true
    clearTimeout(this.timer)
    if (this.hasDraft) this.host.dropDraft(this.path)
    if (this.dirty) await this.keep(this.text, 'unsaved')
    const found = await this.host.call('readNote', { path: this.path })
    await this.keepReplaced(found.ok ? found.value : undefined)
  }

  /** One at a time, so that our own save is never mistaken for an outside change. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(() => (this.closed ? undefined : work()))
    this.queue = done
    return done
  }

  private saveSoon(): void {
    clearTimeout(this.timer)
    if (this.dirty) this.timer = setTimeout(() => void this.save(), AUTOSAVE_MS)
  }

  private updateDraft(): void {
    if (this.closed || !this.loaded) return
    const { root, path, text, base, revision, stored, ids } = this
    const fields = this.unsentFields.flatMap(({ change }) => change ?? [])
    const needed = this.dirty || fields.length > 0 || (this.deleted && this.editable)
    if (needed) this.host.keepDraft({ root, path, text, base, revision, stored, ids, fields })
    // Another window may have a draft of the same note.
    else if (this.hasDraft) this.host.dropDraft(path)
    this.hasDraft = needed
  }

  private async keep(text: string, source: 'found' | 'unsaved'): Promise<void> {
    const kept = await this.host.call('keepNoteVersion', { path: this.path, text, source })
    this.versionsKept++
    // A project that can only be read would otherwise complain at every change.
    if (!kept.ok && source === 'unsaved') this.host.warn(this.path, engineText(kept.error))
  }

  /** Keeps the last version that was seen on disk, if `next` is another one or the file is gone. */
  private async keepReplaced(next: DiskVersion | undefined): Promise<void> {
    const last = this.conflict?.text ?? (this.revision === null || this.deleted ? undefined : this.base)
    if (last !== undefined && last !== next?.text) await this.keep(last, 'found')
  }

  private async applyField(change: FieldChange, onTaken?: (head: string) => void): Promise<Failure | undefined> {
    for (;;) {
      if (!this.editable || this.closed) return this.readFailure ?? { code: 'refused', message: t('readOnly') }
      const { path, text } = this
      // What the user changed in the text meanwhile is no conflict with what they type in the form.
      const seen = this.ownHeads.has(change.seen ?? '') ? undefined : change.seen
      const answer = await this.host.call('editNoteForm', { path, text, edit: change.edit, seen })
      // Typing came between the question and its answer.
      if (this.text !== text) continue
      if (!answer.ok) return answer.error
      const { clash, head } = answer.value
      const overwritten = this.base
      if (clash) {
        // The edit was made to an earlier version than the one that has been read since, so that is its base.
        this.base = (seen ?? '') + overwritten.slice(bodyStart(overwritten))
        this.revision = null
      }
      this.edit(answer.value.text)
      onTaken?.(head)
      if (clash) {
        await this.keep(overwritten, 'found')
        await this.compareWithDisk()
      }
      return undefined
    }
  }

  private rebase({ text, revision, stored, editable, locked }: DiskVersion): void {
    this.base = text
    this.revision = revision
    this.stored = stored
    this.editable = editable
    this.locked = locked
    this.conflict = undefined
    this.saveFailure = undefined
  }

  private async write(): Promise<void> {
    const { path, text, revision, stored } = this
    const over = this.deleted ? { revision: null, stored } : { revision }
    const saved = await this.host.call('saveNote', { path, text, ...over })
    this.saveFailure = saved.ok || saved.error.code === 'conflict' ? undefined : saved.error
    if (saved.ok) {
      this.base = text
      this.revision = saved.value.revision
      this.stored = saved.value.stored
      this.deleted = false
      this.versionsKept++
      this.updateDraft()
      this.saveSoon()
    } else if (saved.error.code === 'conflict') await this.compareWithDisk()
  }

  private async recoverDraft(): Promise<void> {
    const draft = await this.host.findDraft(this.path)
    if (!draft) return
    this.text = draft.text
    this.base = draft.base
    this.revision = draft.revision
    this.stored = draft.stored
    this.ids = draft.ids ?? []
    this.editable = this.loaded = this.hasDraft = true
    for (const change of draft.fields ?? []) {
      const refusal = await this.applyField(change)
      if (refusal)
        this.host.warn(this.path, `${engineText(refusal)} ${'value' in change.edit ? String(change.edit.value) : ''}`)
    }
  }

  private async compareWithDisk(): Promise<void> {
    if (!this.loaded) await this.recoverDraft()
    const { path, revision, ids } = this
    const found = await findFile(this.host, { path, revision, ids })
    const disk = found.ok ? found.value : undefined
    await this.keepReplaced(disk)
    this.refreshPostponed = this.composing
    if (this.composing || this.closed) return

    const isHere = disk !== undefined && (disk.path === path || this.moveTo(disk.path))
    const failure = found.ok || (this.loaded && found.error.code === 'not-found') ? undefined : found.error
    this.deleted = this.loaded && !isHere && !failure
    this.readFailure =
      isHere || this.deleted ? undefined : (failure ?? { code: 'not-found', message: t('moved', { path }) })
    if (isHere) this.accept(disk)
    else if (this.deleted) this.conflict = undefined
    this.updateDraft()
  }

  private moveTo(path: string): boolean {
    if (!this.host.mayMove(this.path, path)) return false
    if (this.hasDraft) this.host.dropDraft(this.path)
    this.path = path
    return true
  }

  private accept(disk: DiskVersion): void {
    this.ids = [disk.id, ...disk.formerIds.toReversed()]
    this.loaded = true
    if (!this.dirty || this.text === disk.text) {
      if (this.text !== disk.text) {
        this.reloads++
        this.ownHeads.clear()
      }
      this.text = disk.text
      this.rebase(disk)
    } else if (disk.editable && disk.text === this.base) {
      this.rebase(disk)
      this.saveSoon()
    } else if (disk.revision !== this.conflict?.revision) this.conflict = disk
  }
}
