import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { nextTick } from 'vue'
import { readNote } from '../../../src-main/notes/read-note'
import type { Draft } from '../../../src-renderer/app/documents/host'
import { hasMarkers, mergeVersions } from '../../../src-renderer/app/documents/merge'
import { bodyStart } from '../../../src-renderer/app/documents/note-parts'
import { profile, scratchProject, VAULT } from '../../support/projects'
import { FIELDS, StudioWindow } from './window'

const FOLDER = `${VAULT}/rules`
const NOTE = '---\nid: a\ntype: rule\ntitle: Title\nsummary: Summary\n---\none\n\ntwo\n\nthree\n'
/** Windows wrote the note, and no step may forget it. */
const asStored = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
const wordsIn = (text = '') => text.match(/[uo]\d+x/g) ?? []
const oneOf = <T>(items: readonly T[], n: number) => items[n % items.length]

/**
 * A user and another program at one note. Each change writes a word of its own, `u7x` or `o8x`, so that it can be
 * looked for. An action may leave its work under way, for the next one to run into.
 */
export class Model {
  private path = `${FOLDER}/a.md`
  private readonly paths = new Set([this.path])
  private readonly scratch = scratchProject({ ...profile(), [this.path]: asStored(NOTE) })
  private readonly drafts = new Map<string, Draft>()
  private window = new StudioWindow(this.scratch, this.drafts, this.path)
  private count = 0
  /** Typed, or read by the studio from the disk. None may ever be out of reach. */
  private readonly acknowledged = new Set<string>()
  /** Written by the other program. Only it, or the user's choice of a whole version, may take one off the disk. */
  private readonly theirs = new Set<string>()
  private staleCopy: string | undefined
  private lastRename: string | undefined
  /** Whether the document has been told of the last change on disk. */
  private told = true

  readonly actions: Record<string, (n: number) => unknown> = {
    type: (n) => {
      const at = this.lineEnd(this.window.shown, n)
      this.window.type(at, at, ` ${this.typedWord()}`)
    },
    erase: (n) => {
      const { shown } = this.window
      const word = oneOf(wordsIn(shown.slice(bodyStart(shown))), n)
      if (word) this.takingBack(() => this.window.type(shown.indexOf(word) - 1, shown.indexOf(word) + word.length, ''))
      if (word) this.theirs.delete(word)
    },
    undo: () => this.travel('undo'),
    redo: () => this.travel('redo'),
    typeInField: (n) => {
      const field = this.window.fields[oneOf(FIELDS, n)]
      field.type(`${field.text} ${this.typedWord()}`)
    },
    pauseInField: () => FIELDS.forEach((name) => this.window.fields[name].flush()),
    drawForm: () => this.window.drawForm(),
    autosave: () => vi.advanceTimersByTime(1000),
    save: () => void this.window.document.save(),
    watcherReports: () => this.report(),

    writeBody: (n) =>
      this.writeOutside((text, word) => {
        const at = this.lineEnd(text, n)
        return `${text.slice(0, at)} ${word}${text.slice(at)}`
      }),
    writeField: (n) =>
      this.writeOutside((text, word) => text.replace(new RegExp(`^${oneOf(FIELDS, n)}: .*`, 'm'), `$& ${word}`)),
    readCopy: () => (this.staleCopy = this.disk()),
    writeCopyBack: () => this.writeOutside((text, word) => `${this.staleCopy ?? text}last ${word}\n`),
    delete: () => {
      rmSync(join(this.scratch.root, this.path), { force: true })
      this.theirs.clear()
      this.told = false
    },
    rename: async (n) => {
      // In the studio, or by the command line, which cannot save the page's text first.
      await (n % 2 ? this.window.document.save() : this.window.document.settled())
      const text = this.disk()
      if (text === undefined) return
      const input = { id: readNote(this.path, text).id, newId: `name-${++this.count}` }
      this.lastRename = (await this.scratch.call('rename', input)).change?.id ?? undefined
      await this.moved()
    },
    undoRename: async () => {
      await this.window.document.settled()
      if (this.lastRename && (await this.scratch.dispatch('undo', { change: this.lastRename })).ok) await this.moved()
    },

    restoreFile: () => this.window.document.deleted && this.window.document.restore(),
    settle: async (n) => {
      const { document } = this.window
      await document.settled()
      const { conflict, base, text } = document
      if (!conflict) return
      const merged = mergeVersions(base, text, conflict.text, { mine: 'mine', theirs: 'theirs' })
      const chosen = oneOf([text, conflict.text, hasMarkers(merged) ? text : merged], n)
      // Undo may take this choice back as well.
      for (const word of wordsIn(conflict.text)) this.theirs.delete(word)
      await document.settle(conflict, chosen)
    },
    restoreVersion: async (n) => {
      const { document } = this.window
      await document.settled()
      const text = oneOf(await this.history(), n)
      if (text === undefined) return
      for (const word of wordsIn(document.text)) this.theirs.delete(word)
      await document.replaceWith(text)
    },
    reload: async () => {
      // A page that goes before it hears of a change cannot keep the version that it had only been looking at.
      const { base, conflict } = this.window.document
      const looked = wordsIn(`${base} ${conflict?.text}`).filter((word) => word.startsWith('o'))
      for (const word of looked) if (!this.disk()?.includes(word)) this.acknowledged.delete(word)
      await this.window.die()
      vi.clearAllTimers()
      await this.openWindow()
    },
    closeTab: async () => {
      const { document } = this.window
      await document.save()
      if (this.disk() === undefined) return
      await document.close()
      await this.openWindow(this.path)
    },
  }

  start(): Promise<void> {
    return this.window.load()
  }

  async act(name: string, n: number): Promise<void> {
    await this.actions[name](n)
    await nextTick()
  }

  async check(): Promise<void> {
    const { document, fields, warnings } = this.window
    await document.settled()
    await nextTick()
    const disk = this.disk()
    const draft = this.drafts.get(document.path)
    for (const word of wordsIn(`${document.base} ${document.conflict?.text}`)) this.acknowledged.add(word)

    expect(this.window.shown, 'the editor shows the document').toBe(document.text)
    expect([warnings, document.saveFailure, document.readFailure]).toEqual([[], undefined, undefined])
    expect(readdirSync(join(this.scratch.root, FOLDER)).length, 'copies of the note').toBeLessThan(2)
    if (disk !== undefined) expect(this.scratch.read(this.path), 'the BOM and line endings').toBe(asStored(disk))
    if (document.dirty) expect(draft?.text, 'the draft').toBe(document.text)
    if (this.told) expect([document.path, document.deleted]).toEqual([this.path, disk === undefined])
    if (this.told && document.saved) {
      expect(disk, 'under "Saved"').toBe(document.text)
      expect(FIELDS.filter((name) => fields[name].unsent)).toEqual([])
    }
    expect(
      [...this.theirs].filter((word) => !disk?.includes(word)),
      'overwritten unseen',
    ).toEqual([])

    // Until it is told of a change on disk, the document's own text is all that it can answer for.
    const shown = this.told && document.saved ? '' : document.text
    const atHand = wordsIn(
      [disk, document.conflict?.text, shown, document.base, JSON.stringify(draft?.fields)].join(' '),
    )
    const elsewhere = [...this.acknowledged].filter((word) => !atHand.includes(word))
    const kept = elsewhere.length > 0 ? wordsIn((await this.history()).join(' ')) : []
    expect(
      elsewhere.filter((word) => !kept.includes(word)),
      'lost',
    ).toEqual([])
  }

  async end(): Promise<void> {
    await this.window.die()
    vi.clearAllTimers()
    this.scratch.project.close()
  }

  private disk(): string | undefined {
    if (!this.scratch.exists(this.path)) return undefined
    return this.scratch.read(this.path).replace('\uFEFF', '').replaceAll('\r\n', '\n')
  }

  private async history(): Promise<string[]> {
    const texts: string[] = []
    // A deleted file has no panel to show its history in. Once restored, it names its earlier ids itself.
    for (const path of this.disk() === undefined ? this.paths : [this.path]) {
      for (const { id } of (await this.scratch.call('noteVersions', { path })).versions) {
        texts.push((await this.scratch.call('noteVersion', { path, id })).text)
      }
    }
    return texts
  }

  private lineEnd(text: string, n: number): number {
    const ends = [...text.matchAll(/(?<=.)\n/g)].map(({ index }) => index)
    return oneOf(
      ends.filter((end) => end > bodyStart(text)),
      n,
    )
  }

  private typedWord(): string {
    const word = `u${++this.count}x`
    this.acknowledged.add(word)
    return word
  }

  /** What the user types and takes back before it is saved is not owed to them. */
  private takingBack(change: () => void): void {
    const { document } = this.window
    const before = wordsIn(document.text)
    change()
    for (const word of before) {
      if (!document.text.includes(word) && !document.base.includes(word)) this.acknowledged.delete(word)
    }
  }

  private travel(direction: 'undo' | 'redo'): void {
    const earlier = new Set(this.window.versions)
    this.takingBack(() => this.window.travel(direction))
    expect([...earlier], `${direction} gives a whole version`).toContain(this.window.shown)
  }

  private writeOutside(change: (text: string, word: string) => string): void {
    const word = `o${++this.count}x`
    const before = this.disk()
    if (before === undefined) return
    const text = change(before, word)
    this.scratch.write({ [this.path]: asStored(text) })
    for (const earlier of this.theirs) if (!text.includes(earlier)) this.theirs.delete(earlier)
    this.theirs.add(word)
    this.told = false
  }

  private report(): void {
    this.told = true
    void this.window.document.refresh()
  }

  private async moved(): Promise<void> {
    this.path = `${FOLDER}/${readdirSync(join(this.scratch.root, FOLDER))[0]}`
    this.paths.add(this.path)
    this.staleCopy = undefined
    this.report()
    await this.window.document.settled()
  }

  private async openWindow(path = this.window.document.path): Promise<void> {
    const { document } = this.window
    // A note that is deleted while no page holds it is only in the history, until the file is back.
    if (this.disk() === undefined && !this.drafts.has(path)) this.scratch.write({ [path]: asStored(document.base) })
    this.window = new StudioWindow(this.scratch, this.drafts, path)
    this.told = true
    await this.window.load()
  }
}
