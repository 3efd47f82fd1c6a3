import { existsSync } from 'node:fs'
import { PkError } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { decodeExactly, tooLarge } from '../../base/files/read'
import { MAX_JSON_BYTES, MAX_NOTE_BYTES } from '../../base/limits'
import { decodeText, encodeText } from '../../base/text/encoding'
import { MEMORY_FOLDER } from '../../notes/layout'
import { sameBytes, type ChangeSet, type FileChange } from './change-set'
import { currentBytes } from './current-bytes'

/** Plans a change set. Reads see the draft's own writes, and nothing reaches the disk. Paths are project-relative. */
export class Draft {
  /** Where each moved file ends, under the path at which it began. */
  readonly moves = new Map<string, string>()
  private readonly files = new Map<string, FileChange>()

  constructor(private readonly root: string) {}

  bytes(path: string): Buffer | null {
    return this.file(path).after
  }

  /** Without the BOM, and with the file's own line endings. Undefined when there is no such file. */
  read(path: string): string | undefined {
    const bytes = this.bytes(path)
    return bytes ? decodeExactly(bytes, path).text : undefined
  }

  /** Keeps the encoding and BOM of the file that it replaces. */
  write(path: string, text: string, mode?: number): void {
    const existing = this.bytes(path)
    const bytes = Buffer.from(encodeText(text, existing ? decodeExactly(existing, path).format : undefined))
    if (decodeText(bytes).text !== text) {
      throw new PkError('encoding', `The text for ${path} holds a character that cannot be stored.`, { file: path })
    }
    this.writeBytes(path, bytes, mode)
  }

  writeBytes(path: string, bytes: Buffer, mode?: number): void {
    const limit = /\.md$/i.test(path) && !path.startsWith(MEMORY_FOLDER) ? MAX_NOTE_BYTES : MAX_JSON_BYTES
    if (bytes.length > limit) throw tooLarge(path, limit)
    const file = this.file(path)
    if (!file.before && this.isTakenInAnotherCase(path)) throw alreadyExists(path)
    file.after = bytes
    if (mode !== undefined) file.mode = mode
  }

  /** Changes a file that must exist. */
  edit(path: string, change: (text: string) => string): void {
    const text = this.read(path)
    if (text === undefined) throw new PkError('not-found', `${path} does not exist.`, { file: path })
    this.write(path, change(text))
  }

  /** Never replaces a file. */
  create(path: string, text: string): void {
    if (this.bytes(path)) throw alreadyExists(path)
    this.write(path, text)
  }

  /** Never replaces a file. */
  move(from: string, to: string): void {
    if (from === to) return
    const bytes = this.bytes(from)
    if (!bytes) throw new PkError('not-found', `${from} does not exist.`, { file: from })
    if (this.bytes(to)) throw alreadyExists(to)
    this.remove(from)
    this.writeBytes(to, bytes)
    const origin = [...this.moves].find(([, now]) => now === from)?.[0] ?? from
    this.moves.set(origin, to)
  }

  remove(path: string): void {
    this.file(path).after = null
  }

  /** Files that end as they began are left out. */
  changes(): FileChange[] {
    return [...this.files.values()].filter(({ before, after }) => !sameBytes(before, after))
  }

  finish(title: string, options: Omit<ChangeSet, 'title' | 'files'> = {}): ChangeSet {
    return { title, files: this.changes(), ...options }
  }

  private file(path: string): FileChange {
    let file = this.files.get(path)
    if (!file) {
      const before = currentBytes(this.root, path)
      this.files.set(path, (file = { path, before, after: before }))
    }
    return file
  }

  private isTakenInAnotherCase(path: string): boolean {
    if (!existsSync(resolveInside(this.root, path))) return false
    return ![...this.files.values()].some(
      (file) => file.before && !file.after && file.path.toLowerCase() === path.toLowerCase(),
    )
  }
}

function alreadyExists(path: string): PkError {
  return new PkError('conflict', `${path} already exists, and is left as it is.`, { file: path })
}
