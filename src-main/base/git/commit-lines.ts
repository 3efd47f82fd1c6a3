import { splitNul, tryGit } from './run-git'

/** A commit as a list shows it. */
export interface CommitLine {
  commit: string
  /** The author's day, as `YYYY-MM-DD`. */
  date: string
  subject: string
}

async function logged(root: string, which: string[]): Promise<CommitLine[]> {
  const log = await tryGit(root, ['log', '--no-show-signature', '--no-color', '-z', '--format=%H %as %s', ...which])
  return splitNul(log ?? '').map((line) => {
    const [commit = '', date = '', ...words] = line.split(' ')
    return { commit, date, subject: words.join(' ') }
  })
}

/** Newest first. Empty without git. */
export function latestCommits(root: string, count: number): Promise<CommitLine[]> {
  return logged(root, [`-${count}`, '--no-merges', '--', '.'])
}

/** In the order given. */
export async function describeCommits(root: string, hashes: string[]): Promise<CommitLine[]> {
  return hashes.length > 0 ? logged(root, ['--no-walk=unsorted', ...hashes, '--']) : []
}
