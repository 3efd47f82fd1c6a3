import { decodeText } from '../text/encoding'
import { toLf } from '../text/positions'
import { headCommit } from './repository'
import { runGit, tryGit } from './run-git'

export interface FileCommit {
  commit: string
  author: string
  /** The author's day, as `YYYY-MM-DD`. */
  date: string
  subject: string
  /** From the repository's root. */
  renamedFrom: string | null
  /** Blob ids; null where the file did not exist. */
  before: string | null
  after: string | null
}

const COMMIT = /(?<commit>[\da-f]{40,64})\0(?<author>[^\0]*)\0(?<date>[^\0]*)\0(?<subject>[^\0]*)\0\n?/
const CHANGE = /:\d+ \d+ (?<before>[\da-f]+) (?<after>[\da-f]+) (?<status>[A-Z])\d*\0(?<path>[^\0]*)\0/

/** The commits that changed a file, newest first, through its renames. Undefined outside a repository. */
export async function fileHistory(root: string, path: string, limit: number): Promise<FileCommit[] | undefined> {
  if ((await tryGit(root, ['rev-parse', '--git-dir'])) === undefined) return undefined
  if ((await headCommit(root)) === undefined) return []
  const shape = [
    '--raw',
    '--root',
    '--no-abbrev',
    '--no-color',
    '--no-show-signature',
    '-z',
    '--format=%H%x00%aN%x00%as%x00%s',
  ]
  const log = await runGit(root, ['log', '--follow', ...shape, `--max-count=${limit}`, '--', `:(literal)${path}`])
  const commits: FileCommit[] = []
  for (const { groups = {} } of log.matchAll(new RegExp(COMMIT.source + CHANGE.source, 'g'))) {
    const { commit = '', author = '', date = '', subject = '', status } = groups
    // Git also follows copies, and takes a new note for a copy of any that came from the same template.
    const isCopy = status === 'C'
    const renamedFrom = status === 'R' ? (groups.path ?? null) : null
    commits.push({
      commit,
      author,
      date,
      subject,
      renamedFrom,
      before: isCopy ? null : blobId(groups.before),
      after: blobId(groups.after),
    })
    if (isCopy) break
  }
  return commits
}

export function blobId(id: string | undefined): string | null {
  return id && /[^0]/.test(id) ? id : null
}

/** With LF endings and no BOM. `name` is a blob id or `commit:path`. */
export async function blobText(root: string, name: string | null): Promise<string> {
  if (name === null) return ''
  const bytes = Buffer.from(await runGit(root, ['cat-file', 'blob', name], { encoding: 'latin1' }), 'latin1')
  return toLf(decodeText(bytes).text)
}
