import { basename, join } from 'node:path'
import { PkError } from '../base/errors'
import { unlessUnreadable } from '../base/files/unreadable'
import { unique } from '../base/text/order'
import { shellWord } from '../base/text/shell'
import { DEFAULT_POLICY, type EvidencePolicy } from '../notes/evidence/policy'
import { DEFAULT_VAULT_FOLDER, POLICY_FILE, type ProjectLayout } from '../notes/layout'
import type { Note } from '../notes/note'
import { Vault } from '../notes/vault/vault'
import { IndexedNotes } from './index/indexed-notes'
import { ProjectIndex } from './index/project-index'
import { refreshIndex, revisionsAt, type Progress } from './index/refresh'
import { scanProject, type ScannedFile } from './index/scan'
import { sumOf, type StampSum } from './index/stamp'
import { enclosingProject, hasKnowledge, layoutOf, locateProject, realFolder, type ProjectLocation } from './locate'
import { ShownFiles } from './shown-files'
import { newerFormat } from './vault-format'

export interface OpenOptions {
  /** Open a folder that has neither a vault nor a memory folder. */
  allowEmpty?: boolean
  /** Take the folder itself as the root, even inside another project. */
  exact?: boolean
}

export type ProjectEvent =
  | { kind: 'changed'; paths: string[] }
  | ({ kind: 'progress' } & Progress)
  | { kind: 'notice'; message: string }
  | { kind: 'vanished' }

export function openProject(path: string, { allowEmpty, exact }: OpenOptions = {}): Project {
  const project = new Project(exact ? { root: realFolder(path) } : locateProject(path))
  if (!allowEmpty) project.requireKnowledge()
  return project
}

/** One open project. Call `refresh` before reading; everything else answers from the index. */
export class Project {
  readonly root: string
  layout: ProjectLayout
  readonly index: ProjectIndex
  readonly shown: ShownFiles
  /** Set while a watcher calls `markStale`, which spares a scan when nothing happened. */
  watched = false

  private stale = true
  private refreshing: Promise<unknown> = Promise.resolve()
  /** The revision of each file at the last refresh. Another process may have updated the shared index since. */
  private revisions: Map<string, string> | undefined
  /** Stands in for them after a first scan that found the index fresh. Most commands end before they need more. */
  private firstScan: ScannedFile[] | undefined
  private handedScan: ScannedFile[] | undefined
  private readonly notesByPath = new Map<string, Note>()
  private currentVault: Vault | undefined
  private announcedFormat: string | undefined
  private readonly listeners = new Set<(event: ProjectEvent) => void>()

  constructor(private readonly location: ProjectLocation) {
    this.root = location.root
    this.layout = layoutOf(location)
    this.index = new ProjectIndex(join(this.root, location.namedVault ?? ''))
    this.shown = new ShownFiles(this.root)
  }

  /** Empty when the project has no vault. */
  get vault(): Vault {
    return (this.currentVault ??= new Vault(new IndexedNotes(this.index, this.notesByPath), () =>
      this.index.documents('schema'),
    ))
  }

  /** Relative to the root; where it would be, if there is none. */
  get vaultFolder(): string {
    return this.layout.vault ?? DEFAULT_VAULT_FOLDER
  }

  get knowledgeRoot(): string {
    return join(this.root, this.vaultFolder)
  }

  get title(): string {
    return this.vault.profile?.title.trim() || basename(this.root)
  }

  /** The vault's `settings.json`, unparsed. */
  get settingsText(): string | undefined {
    return this.index.documents('settings')[0]?.text
  }

  /** The project-relative path of a file in the vault. */
  inVault(sourcePath: string): string {
    return `${this.vaultFolder}/${sourcePath}`
  }

  /** Throws when the policy file is malformed: guessing would cite or hide the wrong files. */
  policy(): EvidencePolicy {
    const file = this.inVault(POLICY_FILE)
    const problem = this.index.problemsIn(file).find(({ severity }) => severity === 'error')
    if (problem) throw new PkError('invalid-input', problem.message, { file, line: problem.line })
    return this.index.documents('policy')[0] ?? DEFAULT_POLICY
  }

  requireKnowledge(): void {
    if (hasKnowledge(this.layout)) return
    const message = `${this.root} has no knowledge vault or memory folder. Run "pk setup" or "pk init" there, or name another folder.`
    throw new PkError('no-project', message + this.enclosingHint())
  }

  /** A sentence to add to an error, so that a nested repository is not given a second vault by mistake. */
  enclosingHint(): string {
    const around = hasKnowledge(this.layout) ? undefined : enclosingProject(this.root)
    return around
      ? ` It is a repository inside a project that has notes. To use those, add -C ${shellWord(around)}`
      : ''
  }

  /** The node with this id, or an error that says why there is none. */
  requireNode(id: string): Note {
    const node = this.vault.node(id)
    if (node) return node
    const other = this.vault.note(id)
    const [problem] = other?.broken ? other.problems : []
    if (other && problem) {
      throw new PkError('invalid-input', `"${id}" is broken. ${problem.message}`, {
        file: other.path,
        line: problem.line,
      })
    }
    const hint = other ? `"${id}" is a session, not a node.` : `No note has the id "${id}". Try "pk search".`
    throw new PkError('not-found', hint)
  }

  subscribe(listener: (event: ProjectEvent) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  emit(event: ProjectEvent): void {
    for (const listener of this.listeners) listener(event)
  }

  markStale(): void {
    this.stale = true
  }

  /** Spares the first refresh a scan that the caller has just made. */
  startFrom(scanned: ScannedFile[]): void {
    this.handedScan = scanned
  }

  /** Takes the caller's word that the files still have this sum. False, and of no effect, if the index has another. */
  trust(sum: StampSum | null): boolean {
    if (!unlessUnreadable(() => this.index.holds(sum))) return false
    this.stale = false
    // To a later scan, every file is then a changed one.
    this.revisions = new Map()
    return true
  }

  /** Brings the index up to date with the files. Calls run one after another. */
  refresh(): Promise<void> {
    const next = this.refreshing.then(() => (this.stale || !this.watched ? this.scan() : undefined))
    this.refreshing = next.catch(() => (this.stale = true))
    return next
  }

  /** Runs a read again on a sound index if the index fails under it. */
  async read<T>(work: () => T | Promise<T>): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      try {
        await this.refresh()
        return await this.index.unchanging(work)
      } catch (error) {
        if (attempt >= 2 || !this.index.replaceAfter(error)) throw error
        this.stale = true
        this.currentVault = undefined
      }
    }
  }

  /** Frees what was read from the index, about 10 MB for 1,000 notes. Later reads fetch it again. */
  rest(): void {
    this.notesByPath.clear()
    this.currentVault = undefined
    this.index.freeMemory()
  }

  close(): void {
    this.listeners.clear()
    this.index.close()
  }

  private announceNewerFormat(): void {
    const message = newerFormat(this)
    if (message && message !== this.announcedFormat) this.emit({ kind: 'notice', message })
    this.announcedFormat = message
  }

  private async scan(): Promise<void> {
    this.stale = false
    realFolder(this.root)
    if (this.firstScan) this.revisions = revisionsAt(this.index, this.firstScan)
    this.firstScan = undefined
    const before = { layout: this.layout, revisions: this.revisions }
    this.layout = layoutOf(this.location)
    const sameLayout = JSON.stringify(before.layout) === JSON.stringify(this.layout)
    const scanned =
      !before.revisions && sameLayout ? (this.handedScan ?? scanProject(this.root, this.layout)) : undefined
    this.handedScan = undefined
    if (scanned && this.index.holds(sumOf(scanned))) {
      this.firstScan = scanned
      this.announceNewerFormat()
      return
    }

    const onProgress = (progress: Progress): void => this.emit({ kind: 'progress', ...progress })
    const revisions = await refreshIndex(this.index, this.root, this.layout, onProgress, scanned)
    this.revisions = revisions
    this.announceNewerFormat()
    if (!before.revisions && sameLayout) return

    const differing = unique([...(before.revisions?.keys() ?? []), ...revisions.keys()]).filter(
      (path) => before.revisions?.get(path) !== revisions.get(path),
    )
    const paths = unique([...differing, ...this.shown.takeOutdated(revisions)])
    if (paths.length === 0 && sameLayout) return
    for (const path of paths) this.notesByPath.delete(path)
    this.currentVault = undefined
    this.emit({ kind: 'changed', paths })
  }
}
