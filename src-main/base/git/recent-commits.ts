import { splitNul, tryGit } from './run-git'

const LOG = ['log', '-2000', '--no-merges', '--no-show-signature', '--no-color', '--root', '--relative']
/** A partial clone would go to the network for old files. */
const OFFLINE = { env: { GIT_NO_LAZY_FETCH: '1' } }

/** The latest commits that changed the project, oldest first. Empty without git. */
export async function recentCommits(root: string): Promise<LoggedCommit[]> {
  const shape = ['--format=/%H %at %s', '-z', '--name-only', '--no-renames']
  const commits: LoggedCommit[] = []
  for (const field of splitNul((await tryGit(root, [...LOG, ...shape, '--', '.'], OFFLINE)) ?? '')) {
    // No path begins with a slash.
    const [, commit, seconds, subject = ''] = /^\/(\w+) (\d+) (.*)$/s.exec(field) ?? []
    if (commit) commits.push({ commit, subject, time: Number(seconds) * 1000, files: [] })
    else commits.at(-1)?.files.push(field.replace(/^\n/, ''))
  }
  return commits.reverse()
}

/** The commit in which each line was first added to a file in `folder`. A line that moves keeps its commit. */
export async function firstCommitOfLines(root: string, folder: string): Promise<Map<string, string>> {
  const shape = ['--format=/%H', '--unified=0', '--no-renames', '--no-ext-diff', '--no-textconv']
  const first = new Map<string, string>()
  let commit = ''
  for (const line of ((await tryGit(root, [...LOG, ...shape, '--', folder], OFFLINE)) ?? '').split('\n')) {
    if (line.startsWith('/')) commit = line.slice(1)
    else if (line.startsWith('+')) first.set(line.slice(1).trim(), commit)
  }
  return first
}

export interface LoggedCommit {
  commit: string
  subject: string
  /** The author's time, which a rebase keeps. In milliseconds, as all times here. */
  time: number
  files: string[]
}
