import { headerPath, pathsOfGitLine, unquotePath, withoutPrefixes } from './header-paths'

/** What a diff does to one file. Lines come without their sign and their ending. */
export interface FileDiff {
  /** Null for a new file. Both paths are from the folder in which the diff was made: for git, the repository's root. */
  oldPath: string | null
  /** Null for a deleted file. */
  newPath: string | null
  added: string[]
  removed: string[]
}

export interface Diff {
  /** A file that several commits change comes once for each. */
  files: FileDiff[]
  /** Each names its cause and line. `files` holds all that could be read in spite of them. */
  problems: string[]
}

const HUNK = /^(@@+)((?: -\d+(?:,\d+)?)+) \+\d+(?:,(\d+))? \1/
const GIT_LINE = /^diff --(git|cc|combined) (.+)$/s
const MOVED = /^(rename|copy) (from|to) (.+)$/s
const BINARY = /^Binary files (.+) and (.+) differ$/s
// eslint-disable-next-line no-control-regex -- the colours of `git diff --color`
const COLOUR = /\x1b\[[\d;]*m/g
const COMMIT = /^(?:commit|From) [\da-f]{7,}/

/**
 * Reads a unified diff, from git or from `diff -u`, with any commit messages around it. Never throws. The `diff`
 * package gives up at the first bad hunk and reads no merge, where this goes on.
 */
export function readDiff(text: string): Diff {
  const plain = /^\uFEFF?\p{Cc}\[/u.test(text) ? text.replace(COLOUR, '') : text
  const lines = plain.replace(/^\uFEFF/, '').split(/\r*\n/)
  if (lines.at(-1) === '') lines.pop()
  const diff = new DiffReader(lines).read()
  const first = lines.findIndex((line) => line.trim())
  if (diff.files.length + diff.problems.length === 0 && first >= 0 && !COMMIT.test(lines[first] ?? '')) {
    diff.problems.push(
      `Line ${first + 1}: this is no unified diff, as it has no "diff --git" or "---" and "+++" lines.`,
    )
  }
  return diff
}

class DiffReader {
  private readonly diff: Diff = { files: [], problems: [] }
  private at = 0

  constructor(private readonly lines: string[]) {}

  read(): Diff {
    while (this.at < this.lines.length) {
      const [, form, names = ''] = GIT_LINE.exec(this.line) ?? []
      const [, before, after = ''] = BINARY.exec(this.line) ?? []
      if (form) this.gitFile(form === 'git' ? pathsOfGitLine(names) : [unquotePath(names), unquotePath(names)])
      else if (this.isAtFileHeader()) this.hunks(this.add(...withoutPrefixes(...this.fileHeader())))
      else {
        if (before) this.add(...withoutPrefixes(headerPath(before), headerPath(after)))
        else if (HUNK.test(this.line)) this.report(this.at, 'this hunk has no "---" and "+++" lines to name its file')
        this.at++
      }
    }
    return this.diff
  }

  private get line(): string {
    return this.lines[this.at] ?? ''
  }

  private isAtFileHeader(): boolean {
    return this.line.startsWith('--- ') && (this.lines[this.at + 1]?.startsWith('+++ ') ?? false)
  }

  private fileHeader(): [string | null, string | null] {
    const [before = '', after = ''] = this.lines.slice(this.at, (this.at += 2))
    return [headerPath(before.slice(4)), headerPath(after.slice(4))]
  }

  private add(oldPath: string | null, newPath: string | null): FileDiff {
    const file = { oldPath, newPath, added: [], removed: [] }
    this.diff.files.push(file)
    return file
  }

  private gitFile(named: [string, string] | undefined): void {
    const start = this.at++
    const file = this.add(named?.[0] ?? null, named?.[1] ?? null)
    for (; /^(?:old|new|deleted|copy|rename|(?:dis)?similarity|index|mode|Binary) /.test(this.line); this.at++) {
      const [, , end, path] = MOVED.exec(this.line) ?? []
      if (path) file[end === 'from' ? 'oldPath' : 'newPath'] = unquotePath(path)
      else if (this.line.startsWith('new file')) file.oldPath = null
      else if (this.line.startsWith('deleted file')) file.newPath = null
    }
    if (this.isAtFileHeader()) {
      const [oldPath, newPath] = withoutPrefixes(...this.fileHeader())
      file.oldPath = oldPath && (file.oldPath ?? oldPath)
      file.newPath = newPath && (file.newPath ?? newPath)
    }
    if (file.oldPath === null && file.newPath === null) {
      this.diff.files.pop()
      this.report(start, 'the file names cannot be told apart')
    }
    this.hunks(file)
  }

  private hunks(file: FileDiff): void {
    while (this.line.startsWith('@@')) {
      const start = this.at++
      const [, marks, olds = '', newCount = '1'] = HUNK.exec(this.lines[start] ?? '') ?? []
      // A merge has one column of signs for each parent.
      const oldCounts = olds.split(' -').slice(1)
      const fault = marks
        ? this.counted(
            file,
            oldCounts.map((range) => Number(range.split(',')[1] ?? 1)),
            Number(newCount),
          )
        : 'a hunk must begin like "@@ -1,2 +1,3 @@"'
      const hasMore = this.uncounted(file)
      if (fault ?? hasMore) this.report(start, fault ?? 'this hunk has more lines than it says')
    }
  }

  /** Only the counts tell a removed `-- comment` from the header of the next file. Says what is wrong, if anything. */
  private counted(file: FileDiff, oldCounts: number[], newCount: number): string | undefined {
    const parents = oldCounts.length
    let [oldLeft, newLeft] = [oldCounts.reduce((sum, count) => sum + count), newCount]
    for (; oldLeft > 0 || newLeft > 0; this.at++) {
      if (this.at === this.lines.length) return 'the diff ends before this hunk does'
      if (this.line.startsWith('\\')) continue
      // Editors and mail strip the space from an empty line of context.
      const signs = this.line.slice(0, parents).padEnd(parents)
      const isNextFile = this.isAtFileHeader() && HUNK.test(this.lines[this.at + 2] ?? '') && oldLeft + newLeft !== 2
      if (/[^ +-]/.test(signs) || isNextFile) return `this hunk is cut short at line ${this.at + 1}`
      const isRemoved = signs.includes('-')
      oldLeft -= signs.split(isRemoved ? '-' : ' ').length - 1
      if (isRemoved) file.removed.push(this.line.slice(parents))
      else newLeft--
      if (signs.includes('+')) file.added.push(this.line.slice(parents))
    }
    while (this.line.startsWith('\\')) this.at++
    return oldLeft < 0 || newLeft < 0 ? 'this hunk has more lines than it says' : undefined
  }

  /** Diffs that are written by hand have wrong counts. `-- ` begins the signature of `git format-patch`. */
  private uncounted(file: FileDiff): boolean {
    const changes = (): number => file.added.length + file.removed.length
    const before = changes()
    for (; /^[ +\\-]/.test(this.line) && !/^--[- ]?$/.test(this.line) && !this.isAtFileHeader(); this.at++) {
      if (this.line.startsWith('+')) file.added.push(this.line.slice(1))
      else if (this.line.startsWith('-')) file.removed.push(this.line.slice(1))
    }
    return changes() > before
  }

  private report(index: number, cause: string): void {
    this.diff.problems.push(`Line ${index + 1}: ${cause}.`)
  }
}
