import { splitNul, tryGit } from './run-git'

/** In place of a commit: what has changed since HEAD. */
export const UNCOMMITTED = ''

/** Where git saw files go. It remembers each commit's answer, so use one for one moment. Empty without git. */
export class Renames {
  private readonly byCommit = new Map<string, Promise<Map<string, string>>>()

  constructor(private readonly root: string) {}

  /** The new path of each file that this commit renamed, by its old one. */
  in(commit: string): Promise<Map<string, string>> {
    const renames = this.byCommit.get(commit) ?? this.read(commit)
    this.byCommit.set(commit, renames)
    return renames
  }

  private async read(commit: string): Promise<Map<string, string>> {
    const range = commit === UNCOMMITTED ? ['HEAD'] : [`${commit}^`, commit]
    const args = ['diff', '-M', '-z', '--relative', '--no-ext-diff', '--name-status', '--diff-filter=R', ...range, '--']
    const fields = splitNul((await tryGit(this.root, args)) ?? '')
    const renames = new Map<string, string>()
    for (let n = 0; n < fields.length; n += 3) renames.set(fields[n + 1] ?? '', fields[n + 2] ?? '')
    return renames
  }
}
