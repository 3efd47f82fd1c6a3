import { posix } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { collapsePath } from '../../base/relative-paths'
import { compareText, unique } from '../../base/text/order'
import { repairCandidatesIn } from '../../notes/evidence/repair-candidates'
import { evidenceLocator } from '../../project/evidence/exists'
import { folderOf, packageFolders, scopeOf } from './files'

/** Made by tools or kept by one person, whether or not `.gitignore` says so. */
const NEVER_COMMITTED = /(?:^|\/)(?:\.git|\.pk-local|node_modules|dist|coverage|\.env|[^/]*\.local(?:\.\w+)?)(?:\/|$)/

export const withoutExtension = (path: string): string => path.replace(/(?<=[^/.])\.[^./]+$/, '')

/** A project's files and folders, as a path in prose may refer to them. */
export class Places {
  private readonly locate: (path: string) => string | undefined
  private readonly packages: string[]
  private readonly byName: Map<string, string[]>
  private readonly stems: Set<string>
  private readonly ignoreFiles = new Map<string, Ignore>()
  private namedAlike: ((missing: string) => string[]) | undefined

  constructor(
    private readonly root: string,
    private readonly files: readonly string[],
  ) {
    this.locate = evidenceLocator({ root })
    this.packages = packageFolders(files)
    this.stems = new Set(files.map(withoutExtension))
    this.byName = Map.groupBy(this.everything(), (path) => posix.basename(path))
  }

  /** What `path` means from the instruction file's own folders and from the root. Empty if it leaves the project. */
  readings(file: string, path: string): string[] {
    return joined([folderOf(file), scopeOf(file), ''], path)
  }

  /** What it means from each package of the workspace. */
  packageReadings(path: string): string[] {
    return path.startsWith('/') || path.startsWith('../') ? [] : joined(this.packages, path)
  }

  /** Also true of a module named as an import names it, without its extension. */
  has(path: string): boolean {
    return this.locate(path) !== undefined || this.stems.has(path)
  }

  hasEnding(ending: string): boolean {
    return (this.byName.get(posix.basename(ending)) ?? []).some((path) => path.endsWith(`/${ending}`))
  }

  isIgnored(path: string): boolean {
    const segments = path.split('/')
    return (
      NEVER_COMMITTED.test(path) ||
      segments.some((_, n) => {
        const rest = segments.slice(n).join('/')
        const rules = this.ignoreFileIn(segments.slice(0, n).join('/'))
        return rules.ignores(rest) || (rest === withoutExtension(rest) && rules.ignores(`${rest}/`))
      })
    )
  }

  /** Files and folders of the same name, and its namesakes with another extension. The most alike come first. */
  like(missing: string): string[] {
    this.namedAlike ??= repairCandidatesIn(this.everything().sort((a, b) => a.length - b.length || compareText(a, b)))
    const converted = this.files.filter((file) => withoutExtension(file) === withoutExtension(missing))
    return unique([...converted, ...this.namedAlike(missing)])
  }

  private everything(): string[] {
    const paths = new Set<string>()
    for (const file of this.files)
      for (let path = file; path && !paths.has(path); path = folderOf(path)) paths.add(path)
    return [...paths]
  }

  private ignoreFileIn(folder: string): Ignore {
    let rules = this.ignoreFiles.get(folder)
    if (!rules) {
      const patterns = unlessUnreadable(() => readProjectText(this.root, posix.join(folder, '.gitignore')))
      rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns ?? '')
      this.ignoreFiles.set(folder, rules)
    }
    return rules
  }
}

function joined(folders: string[], path: string): string[] {
  return unique(folders.flatMap((folder) => collapsePath(`${folder}/${path}`) || []))
}
