import { posix } from 'node:path'
import { Renames, UNCOMMITTED } from './renames'
import { splitNul, tryGit } from './run-git'

const MAX_COMMITS = 2000
/** A folder's files may have left in many commits, and the last few tell where it went. */
const COMMITS_PER_FOLDER = 10

/** The files that git once had at another place, or has no more. Uncommitted changes count. Empty without git. */
export class Departures {
  /** `commits` gives the commit in which each file last left, newest first. */
  private constructor(
    private readonly renames: Renames,
    private readonly commits: Map<string, string>,
  ) {}

  /** Finds no renames yet: that compares contents, which is slow over a whole history. */
  static async of(root: string): Promise<Departures> {
    const deleted = ['-z', '--relative', '--no-ext-diff', '--name-only', '--no-renames', '--diff-filter=D']
    const [uncommitted = '', log = ''] = await Promise.all([
      tryGit(root, ['diff', ...deleted, 'HEAD', '--']),
      tryGit(root, ['log', `-${MAX_COMMITS}`, '--format=/%H', '--no-show-signature', ...deleted, '--', '.']),
    ])
    const commits = new Map<string, string>()
    let commit = UNCOMMITTED
    for (const field of splitNul(uncommitted + log).map((text) => text.replace(/^\n/, ''))) {
      if (field.startsWith('/')) commit = field.slice(1)
      else if (!commits.has(field)) commits.set(field, commit)
    }
    return new Departures(new Renames(root), commits)
  }

  /** Newest first. */
  get files(): string[] {
    return [...this.commits.keys()]
  }

  /** A folder went where most of its files did, and rather to a folder of its own name than to another. */
  async destinationOf(from: string): Promise<string | undefined> {
    const commit = this.commits.get(from)
    if (commit !== undefined) return (await this.renames.in(commit)).get(from)
    const commits = new Set([...this.commits].flatMap(([file, left]) => (file.startsWith(`${from}/`) ? left : [])))
    const votes = new Map<string, number>()
    for (const left of [...commits].slice(0, COMMITS_PER_FOLDER)) {
      for (const [file, to] of await this.renames.in(left)) {
        const inside = file.slice(from.length)
        const folder = file.startsWith(`${from}/`) && to.endsWith(inside) && to.slice(0, -inside.length)
        if (folder) votes.set(folder, (votes.get(folder) ?? 0) + 1)
      }
    }
    const keepsName = (folder: string): number => Number(posix.basename(folder) === posix.basename(from))
    return [...votes].sort(([a, forA], [b, forB]) => keepsName(b) - keepsName(a) || forB - forA)[0]?.[0]
  }
}
