import { PkError } from '../errors'
import { MAX_NOTE_BYTES } from '../limits'
import { blobId, blobText } from './file-history'
import { runGit } from './run-git'

export interface Commit {
  author: string
  /** The author's day, as `YYYY-MM-DD`. */
  date: string
  body: string
  /** Only those inside the project, by their paths in it. */
  files: string[]
  /** Null when the commit changed nothing in the project. `texts` is null for a binary or very large file. */
  shown: { path: string; texts: { before: string; after: string } | null } | null
}

const CHANGE = /:\d+ \d+ (?<before>\w+) (?<after>\w+) \w+\0(?<path>[^\0]*)\0/g

/** A commit, with the two versions of `path`, or else of the first file that is not in a dot-folder. */
export async function readCommit(root: string, commit: string, path?: string): Promise<Commit> {
  const [head, raw] = await Promise.all([
    runGit(root, ['log', '-1', '--no-show-signature', '--format=%aN%x00%as%x00%b', `${commit}^{commit}`, '--']),
    runGit(root, ['diff-tree', '-r', '--root', '--relative', '--no-commit-id', '--ignore-submodules', '-z', commit]),
  ])
  const [author = '', date = '', body = ''] = head.split('\0')
  const isHidden = (file: string): number => Number(file.startsWith('.'))
  const changes = new Map([...raw.matchAll(CHANGE)].map(({ groups = {} }) => [groups.path ?? '', groups]))
  const files = [...changes.keys()].sort((a, b) => isHidden(a) - isHidden(b))
  const described = { author, date, body: body.trim(), files }
  const wanted = path ?? files[0]
  if (wanted === undefined) return { ...described, shown: null }
  const change = changes.get(wanted)
  if (!change) throw new PkError('not-found', `The commit ${commit} did not change ${wanted}.`, { file: wanted })
  const [before, after] = await Promise.all([change.before, change.after].map((id) => textOf(root, blobId(id))))
  const texts = before === undefined || after === undefined ? null : { before, after }
  return { ...described, shown: { path: wanted, texts } }
}

async function textOf(root: string, blob: string | null): Promise<string | undefined> {
  if (blob && Number(await runGit(root, ['cat-file', '-s', blob])) > MAX_NOTE_BYTES) return undefined
  const text = await blobText(root, blob)
  return text.includes('\0') ? undefined : text
}
