import { rmSync } from 'node:fs'
import { basename, extname, resolve } from 'node:path'
import { causeOf, PkError } from '../../base/errors'
import { removeEmptiedFolders } from '../../base/files/empty-folders'
import { projectPath, realPathSoFar, resolveInside } from '../../base/files/paths'
import { decodeExactly, readBytes } from '../../base/files/read'
import { writeAtomically } from '../../base/files/write'
import { describeIgnored, ignoredAmong } from '../../base/git/ignored'
import { encodeText } from '../../base/text/encoding'
import { shortHash } from '../../base/text/hash'
import { LOCAL_FOLDER } from '../../notes/layout'
import { sameBytes, type FileChange } from '../../project/changes/change-set'
import type { Draft } from '../../project/changes/draft'
import type { Part } from './part'
import type { Notice } from './targets'

/** A file that is being planned, by its path from the project. Links are already followed. */
export interface PlannedFile {
  path: string
  read(): string | undefined
  /** Undefined removes it. */
  write(text: string | undefined): void
}

/**
 * Plans an install or its removal. The project's files go into the draft. Git's own files, which can lie outside the
 * project, are written by `finish`.
 */
export class Setup {
  readonly notices: Notice[] = []
  private readonly gitFiles = new Map<string, FileChange>()
  private readonly steps: (() => Promise<unknown>)[] = []
  private readonly removed = new Set<string>()

  constructor(
    readonly root: string,
    private readonly draft: Draft,
  ) {}

  projectFile(name: string): PlannedFile {
    const path = projectPath(this.root, resolveInside(this.root, name))
    if (isOtherSettingsFile(name, path)) {
      const message = `${name} is a link to ${path}, which is another program's file. Remove the link, and try again.`
      throw new PkError('refused', message, { file: name })
    }
    return {
      path,
      read: () => this.draft.read(path),
      write: (text) => {
        if (text !== undefined) return this.draft.write(path, text)
        this.draft.remove(path)
        this.removed.add(path)
      },
    }
  }

  /** `name` comes from git, never from a caller. `newMode` is for a file that does not exist yet. */
  gitFile(name: string, newMode?: number): PlannedFile {
    const absolute = resolve(this.root, name)
    const real = realPathSoFar(absolute)
    if (!real) throw new PkError('refused', `${name} is a link that leads nowhere.`, { file: name })
    const path = projectPath(this.root, real)
    const before = readBytes(real, path) ?? null
    const file = this.gitFiles.get(path) ?? { path, before, after: before, mode: before ? undefined : newMode }
    this.gitFiles.set(path, file)
    return {
      path,
      read: () => (file.after ? decodeExactly(file.after, path).text : undefined),
      write: (text) => {
        const format = file.before ? decodeExactly(file.before, path).format : undefined
        file.after = text === undefined ? null : Buffer.from(encodeText(text, format))
      },
    }
  }

  /** Removal gives most files back exactly. The few where it would not, such as `{}`, are remembered locally. */
  add(file: PlannedFile, part: Part): void {
    const original = file.read()
    const added = part.add(original)
    if (added === original) return
    file.write(added)
    if (original === undefined || part.remove(original) !== original || part.remove(added) === original) return
    this.draft.write(this.originalOf(file, part), original)
  }

  remove(file: PlannedFile, part: Part): void {
    const text = file.read()
    const rest = text === undefined ? text : part.remove(text)
    if (rest === text) return
    const original = this.draft.read(this.originalOf(file, part))
    // The copy counts only if it differs by nothing but what removal tidies away.
    const isUnchanged = original !== undefined && part.remove(part.add(original)) === rest
    file.write(isUnchanged ? original : rest)
    this.draft.remove(this.originalOf(file, part))
  }

  /** `paths` are files that teammates need. */
  async noteIgnored(paths: string[]): Promise<void> {
    for (const ignored of await ignoredAmong(this.root, paths)) {
      this.notices.push({ code: 'ignored', file: ignored.files[0] ?? '', message: describeIgnored(ignored) })
    }
  }

  later(step: () => Promise<unknown>): void {
    this.steps.push(step)
  }

  get gitChanges(): FileChange[] {
    return [...this.gitFiles.values()].filter(({ before, after }) => !sameBytes(before, after))
  }

  /** Runs once the draft is applied. */
  async finish(): Promise<void> {
    for (const change of this.gitChanges) this.writeGitFile(change)
    for (const step of this.steps) await step()
    removeEmptiedFolders(this.root, this.removed)
  }

  private originalOf({ path }: PlannedFile, { name: part }: Part): string {
    return `${LOCAL_FOLDER}/before-install/${shortHash(path + part)}`
  }

  private writeGitFile({ path, before, after, mode }: FileChange): void {
    const absolute = resolve(this.root, path)
    if (!sameBytes(readBytes(absolute, path) ?? null, before)) {
      throw new PkError('conflict', `${path} was changed by another program meanwhile. Try again.`, { file: path })
    }
    try {
      if (after) writeAtomically(absolute, after, mode)
      else rmSync(absolute)
    } catch (error) {
      throw new PkError('io', `Cannot write ${path}: ${causeOf(error)}.`, { file: path })
    }
  }
}

/** `mcp.json` may stand for `.mcp.json` or `shared-mcp.json`, but not for `package.json`. */
function isOtherSettingsFile(name: string, real: string): boolean {
  const [stem = ''] = basename(name).split('.').filter(Boolean)
  return ['.json', '.toml'].includes(extname(name)) && !basename(real).includes(stem)
}
