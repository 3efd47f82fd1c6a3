import { readDiff } from '../diff/read-diff'
import { splitNul, tryGit } from './run-git'

export interface CommitChanges {
  commit: string
  /** From the project root. */
  paths: string[]
  /** By path, the lines added or removed. Absent when they were not asked for, or could not be read. */
  lines?: Map<string, string>
  /** The same for the added lines alone. */
  added?: Map<string, string>
}

const COMMITS = 300
/** A commit of more files is a move, a release or a reformatting, and says nothing of everyday work. */
const MAX_FILES = 200
/** Few, because one file that a partial clone lacks fails the whole run of git. */
const COMMITS_PER_RUN = 30
/** Git works on one core, and goes on while its last answer is read. */
const RUNS_AT_ONCE = 2
const MAX_CHARACTERS = 32_000_000
const MAX_MS = 20_000

const LOG = ['log', '--no-merges', '--no-show-signature', '--no-color', '--no-renames', '--root', '--relative']
const PATCH = ['-U0', '--no-ext-diff', '--no-textconv', '--submodule=short', '--src-prefix=a/', '--dst-prefix=b/']
/** Git takes a larger file for binary, and prints none of it. */
const SMALL_FILES_ONLY = ['-c', 'core.bigFileThreshold=512k']
const LOCK_FILES = ['*.lock', '*.lockb', '*-lock.json', '*.lock.json', '*-lock.yaml', '*go.sum']
/** A partial clone would go to the network for old files. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1' }

function pathspecs(leftOut: string[]): string[] {
  return [
    '--',
    '.',
    ...LOCK_FILES.map((glob) => `:(exclude)${glob}`),
    ...leftOut.map((folder) => `:(exclude,literal)${folder}`),
  ]
}

/** The files of the latest everyday commits, newest first, without lock files and these folders. Empty without git. */
export async function changedPaths(root: string, leftOut: string[]): Promise<CommitChanges[]> {
  const args = [...LOG, `-${COMMITS}`, '--format=/%H', '-z', '--name-only', ...pathspecs(leftOut)]
  const commits: CommitChanges[] = []
  for (const field of splitNul((await tryGit(root, args, { env: OFFLINE, timeoutMs: MAX_MS })) ?? '')) {
    // No path begins with a slash.
    if (field.startsWith('/')) commits.push({ commit: field.slice(1), paths: [] })
    else commits.at(-1)?.paths.push(field.replace(/^\n/, ''))
  }
  return commits.filter(({ paths }) => paths.length > 0 && paths.length <= MAX_FILES)
}

/** As `changedPaths`, with the lines of as many commits as the limits on time and memory allow. */
export async function changedLines(root: string, leftOut: string[]): Promise<CommitChanges[]> {
  const commits = await changedPaths(root, leftOut)
  const linesOf = new Map<string, Pick<CommitChanges, 'lines' | 'added'>>()
  for await (const log of patchesOf(root, commits, leftOut)) {
    // No line of a diff begins with a slash.
    for (const part of `\n${log}`.split('\n/').slice(1)) {
      const end = part.indexOf('\n')
      const { files } = readDiff(part.slice(end).trimStart())
      const own = { lines: new Map<string, string>(), added: new Map<string, string>() }
      for (const { oldPath, newPath, added, removed } of files) {
        const [path, text] = [newPath ?? oldPath ?? '', [...removed, ...added].join('\n')]
        own.lines.set(path, text)
        // A slice shares its memory with the whole.
        own.added.set(path, text.slice(removed.reduce((length, line) => length + line.length + 1, 0)))
      }
      linesOf.set(part.slice(0, end), own)
    }
  }
  return commits.map((one) => ({ ...one, ...linesOf.get(one.commit) }))
}

/** Git's patches of these commits, a few at a time and in order, until the time or the memory is used up. */
async function* patchesOf(root: string, commits: CommitChanges[], leftOut: string[]): AsyncGenerator<string> {
  const deadline = Date.now() + MAX_MS
  const unasked = commits.map(({ commit }) => commit)
  const running: Promise<string | undefined>[] = []
  const startRun = (): void => {
    const [named, timeoutMs] = [unasked.splice(0, COMMITS_PER_RUN), deadline - Date.now()]
    if (named.length === 0 || timeoutMs <= 0) return
    const args = [...SMALL_FILES_ONLY, ...LOG, ...PATCH, '--format=/%H', '--no-walk', ...named, ...pathspecs(leftOut)]
    running.push(tryGit(root, args, { env: OFFLINE, timeoutMs }))
  }
  for (let n = 0; n < RUNS_AT_ONCE; n++) startRun()
  for (let size = 0; running.length > 0 && size < MAX_CHARACTERS;) {
    const log = (await running.shift()) ?? ''
    size += log.length
    if (size < MAX_CHARACTERS) startRun()
    yield log
  }
  // No git is left running in the project.
  await Promise.all(running)
}
